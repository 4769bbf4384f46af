// Ultimate: nine small boards in a 9 × 9 grid. The square played within its small board names the
// board in which the opponent must answer. A small board that is won or full is closed, and whoever
// is sent to a closed one may play in any open one. Three small boards in a line win, and that run
// goes from the centre of one to the centre of another.
#ifndef TTT_RULES_ULTIMATE_H
#define TTT_RULES_ULTIMATE_H

#include "rules/board.h"

extern const Variant ULTIMATE;

#define ULTIMATE_RULES ((Rules){.width = 9, .height = 9, .line = 3, .variant = &ULTIMATE})

// Small boards are numbered 0 to 8 in reading order, and so are the cells within each.
enum { SMALL_SIDE = 3, SMALL_BOARDS = 9 };

int ultimate_board_of(int square);
int ultimate_cell_of(int square); // also the small board to which the square sends the opponent
int ultimate_square(int small, int cell);
int ultimate_centre(int small);

Mark ultimate_owner(const Board *board, int small); // NO_MARK unless it is won
bool ultimate_is_closed(const Board *board, int small);
bool ultimate_may_play_in(const Board *board, int small); // false once the game is over

#endif
