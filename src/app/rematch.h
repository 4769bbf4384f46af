// Playing again, which two friends may both ask for, each on their own device.
#ifndef TTT_APP_REMATCH_H
#define TTT_APP_REMATCH_H

#include "app/app.h"

// As start_game, but a game with a friend is followed by a rematch.
void start_again(App *app);

// If the game with this id is a rematch, the one that the other friend started too; or NULL.
const Game *rival_rematch(const App *app, GameId id);

#endif
