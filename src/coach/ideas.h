// The ideas that the game teaches. Each is a row, and hints, reviews, lessons and puzzles all know
// it by the row's one test.
#ifndef TTT_COACH_IDEAS_H
#define TTT_COACH_IDEAS_H

#include "coach/reason.h"

// What a position that exercises an idea asks for.
typedef struct {
    // A win in so many moves. With `defends`, a move that does not lose, where the others lose in
    // so many.
    uint8_t shortest, longest;
    bool defends;
    // Moves made in the easiest position and in the hardest.
    uint8_t fewest_moves, most_moves;
} Exercise;

typedef struct {
    const char *name; // for programs, and in saves
    const char *title_id, *sentence_id;
    const char *example; // a record whose last move uses the idea: its picture
    // Whether the side to move uses the idea by playing this legal square. If so, `drawn` gets the
    // lines that show it, and their owner.
    bool (*is_used)(const Board *board, int square, Reason *drawn);
    Exercise exercise;
} Idea;

// One game's ideas, in the order in which they are learned.
typedef struct {
    const char *name, *title_id;
    Rules lesson_rules, puzzle_rules;
    bool (*covers)(const Rules *rules);
    const Idea *ideas;
    int count;
} Course;

// Ends with NULL.
extern const Course *const COURSES[];

// Each of these may give NULL.
const Course *course_for(const Rules *rules);
const Idea *idea_named(const char *name);

const Course *course_of(const Idea *idea);

// The idea that says most about a legal move, or NULL. `drawn` is as for Idea.is_used.
const Idea *idea_of_move(const Board *board, int square, Reason *drawn);

#endif
