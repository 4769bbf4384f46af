// What a player can type, in both the full-screen and the plain game.
#ifndef TTT_CLI_PLAY_ENTRY_H
#define TTT_CLI_PLAY_ENTRY_H

#include "app/app.h"
#include "cli/input_line.h"

typedef enum { ENTRY_DONE, ENTRY_REFUSED, ENTRY_HINT, ENTRY_BOARD, ENTRY_HELP, ENTRY_QUIT } Entry;

// Plays a square, or carries out a word such as "undo". A refusal puts its cause in `problem`.
Entry entry_perform(App *app, const char *typed, Text *problem);

// The same, with any refusal on standard error.
Entry entry_perform_line(App *app, const InputLine *line);

#endif
