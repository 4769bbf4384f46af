// Playing a friend again, which both may ask for, each on their own device. Then the rematch that X
// starts is the one to play.
#ifndef TTT_PLAY_GAME_REMATCH_H
#define TTT_PLAY_GAME_REMATCH_H

#include "app/app.h"

void start_rematch(Play *play);

// If the link is to the other rematch, opens the one to play, and returns true.
bool open_rematch_instead(Play *play, const Link *link);

// If the game on the board is the one to play, takes the other out of the list.
void drop_own_rematch(Play *play);

#endif
