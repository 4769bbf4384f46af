// The reference that puzzles are tested against. It shares only the rules with src/search, and
// remembers nothing. Variants and the smallest boards get every move tried.
#ifndef TTT_TESTS_DEADLINE_H
#define TTT_TESTS_DEADLINE_H

#include "rules/board.h"

// Whether `winner` can force a win with at most so many moves of their own. Not for misère.
bool wins_by_deadline(const Board *board, Mark winner, int moves);

#endif
