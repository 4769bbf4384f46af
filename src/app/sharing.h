// What follows when the host has passed on the link to the game that is shown.
#ifndef TTT_APP_SHARING_H
#define TTT_APP_SHARING_H

#include "app/app.h"

// By the system's share sheet; by the clipboard; or by neither, so that it must be copied by hand.
void link_was_shared(App *app);
void link_was_copied(App *app);
void link_needs_copying(App *app);

// Starts a game with a friend.
void invite_friend(App *app);

#endif
