// Generates puzzles. Like puzzle.h it counts work, so an order gives the same puzzle everywhere.
#ifndef TTT_COACH_PUZZLE_MAKER_H
#define TTT_COACH_PUZZLE_MAKER_H

#include "base/date.h"
#include "coach/ideas.h"
#include "coach/puzzle.h"

typedef enum { ORDER_GRADED, ORDER_IDEA, ORDER_LESSON, ORDER_TRAP } OrderKind;

typedef struct {
    int grade; // from 1 to MAX_GRADE, for the first two kinds
    uint64_t seed;
    OrderKind kind;
    const Idea *idea;
    int step; // of a lesson, or among the traps
} PuzzleOrder;

// The puzzle that everyone gets on this date. It grows harder from Monday to Sunday.
PuzzleOrder daily_order(Day day);

void make_puzzle(Engine *engine, PuzzleOrder order, Puzzle *puzzle);

#endif
