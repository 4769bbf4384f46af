// Checks the coach's reasons and their lines against the position, without the coach's own code.
#ifndef TTT_TESTS_REASONS_H
#define TTT_TESTS_REASONS_H

#include "coach/reason.h"

// ONLY_DRAW and BEST_TRY are checked by minimax, which must then be ready.
void assert_hint_is_true(const Board *board, int square, Reason reason);

// For the move `played` on this board.
void assert_mistake_is_true(const Board *board, int played, int better, Reason reason);

#endif
