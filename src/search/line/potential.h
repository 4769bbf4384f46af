// For the line game: a square's worth, by the lines through it that can still be completed.
#ifndef TTT_SEARCH_LINE_POTENTIAL_H
#define TTT_SEARCH_LINE_POTENTIAL_H

#include "rules/board.h"

// Adds to `worths`.
void rate_by_potential(const Board *board, int worths[MAX_SQUARES]);

#endif
