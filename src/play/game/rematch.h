// Playing a friend again, which both may ask for, each on their own device.
#ifndef TTT_PLAY_GAME_REMATCH_H
#define TTT_PLAY_GAME_REMATCH_H

#include "app/app.h"

void start_rematch(Play *play);

// If the game with this id is a rematch, the one that the other friend started too; or NULL.
const Game *twin_rematch(const App *app, GameId id);

#endif
