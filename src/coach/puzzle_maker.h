// Generates puzzles. Like puzzle.h it counts work, so an order gives the same puzzle everywhere.
#ifndef TTT_COACH_PUZZLE_MAKER_H
#define TTT_COACH_PUZZLE_MAKER_H

#include "base/date.h"
#include "coach/puzzle.h"

typedef struct {
    int grade; // from 1 to MAX_GRADE
    uint64_t seed;
} PuzzleOrder;

// The puzzle that everyone gets on this date. It grows harder from Monday to Sunday.
PuzzleOrder daily_order(Day day);

void make_puzzle(Engine *engine, PuzzleOrder order, Puzzle *puzzle);

#endif
