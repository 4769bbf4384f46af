// The ways to play. Each returns when the player leaves.
#ifndef TTT_CLI_PLAY_MODES_H
#define TTT_CLI_PLAY_MODES_H

#include "app/app.h"
#include "search/engine.h"

void play_plain(App *app, Engine *engine);
void play_full_screen(App *app, Engine *engine);

// Plays the puzzle that the app has been asked for, and returns once it is solved too.
void play_plain_puzzle(App *app, Engine *engine);

#endif
