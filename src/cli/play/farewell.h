// How to go on with the game, which is printed on leaving: by quitting, or by Ctrl-C.
#ifndef TTT_CLI_PLAY_FAREWELL_H
#define TTT_CLI_PLAY_FAREWELL_H

#include "app/app.h"

// Writes the farewell for the game as it stands, so that a signal handler has only to print it.
void farewell_prepare(const App *app, bool with_score);
void farewell_print(void);

// Has Ctrl-C print it before it ends the program.
void farewell_on_interrupt(void);

#endif
