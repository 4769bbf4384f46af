// What the modes with one move a line have in common.
#ifndef TTT_CLI_PLAY_PLAIN_OUTPUT_H
#define TTT_CLI_PLAY_PLAIN_OUTPUT_H

#include "view/activity.h"

// Prints what the view writes as a line, unless it is empty.
void say(Writer *write, const App *app);

void print_board(const Board *board);

// Runs the job that the app wants, if any, once all that was said is out.
void think(App *app, Engine *engine);

#endif
