// The way through Learn. How far a player has come follows from the positions that they have
// solved.
#ifndef TTT_PLAY_PUZZLE_LEARNING_H
#define TTT_PLAY_PUZZLE_LEARNING_H

#include "coach/puzzle_maker.h"
#include "store/solved.h"

// The name under which the traps stand among the ideas.
#define NEVER_LOSE "never-lose"

// They follow the course whose board is theirs.
bool course_has_traps(const Course *course);

// A lesson is an idea's positions or, where the idea is NULL, the traps.
int lesson_length(const Idea *idea);
int lesson_solved(const SolvedList *solved, const Idea *idea);

static inline bool lesson_is_passed(const SolvedList *solved, const Idea *idea) {
    return lesson_solved(solved, idea) == lesson_length(idea);
}

// Whether this position was the last that its lesson had to offer.
bool lesson_has_ended(const SolvedList *solved, const PuzzleProgress *progress);

// Its first unsolved position, or else its first.
PuzzleProgress lesson_begin(const SolvedList *solved, const Idea *idea);

// These two are for puzzles whose source is one of Learn's.
PuzzleProgress learning_next(const SolvedList *solved, const PuzzleProgress *last, uint64_t seed);
PuzzleOrder learning_order(const PuzzleProgress *progress, int grade, uint64_t seed);

PuzzleProgress course_puzzle(const Course *course, uint64_t seed);

#endif
