// What both kinds of terminal game show of a variant, with no need of colour.
#ifndef TTT_CLI_PLAY_SYMBOLS_H
#define TTT_CLI_PLAY_SYMBOLS_H

#include "app/app.h"

// "X" or "O", in lower case if that mark vanishes next. An empty square is '.', or `out_of_play` if
// its small board may not be played.
char square_symbol(const Board *board, int square, char out_of_play);

// Lists a side's marks in the order in which they will vanish. Writes nothing if none will.
void write_ages(Text *text, const Board *board, Mark mark);

// The sentence that teaches a variant's rules. Nothing for a line game.
void write_rules_lesson(Text *text, const Play *play);

#endif
