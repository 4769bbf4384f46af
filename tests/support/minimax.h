// The reference that the solver is tested against: every move of every position, with no pruning,
// no symmetry and no hashing that could collide.
#ifndef TTT_TESTS_MINIMAX_H
#define TTT_TESTS_MINIMAX_H

#include "coach/advice.h"

enum { MINIMAX_MAX_OPEN = 13 };

typedef struct {
    Mark winner;
    int plies; // 0 in a draw
} Truth;

// Forgets what it knew. Later boards must follow from this one.
void minimax_begin(const Board *root);
Truth minimax(const Board *board);

// Counts the move among the plies.
Truth minimax_move(const Board *board, int square);

void assert_move_gives(const Board *board, int square, Truth expected);

// For the side to move.
Outlook truth_outlook(const Board *board, Truth truth);

#endif
