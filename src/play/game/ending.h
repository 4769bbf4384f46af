// What follows from a game that has just ended at this device.
#ifndef TTT_PLAY_GAME_ENDING_H
#define TTT_PLAY_GAME_ENDING_H

#include "app/app.h"

void note_ending(App *app, Game *game);

#endif
