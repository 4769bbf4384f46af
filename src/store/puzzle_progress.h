// Where a puzzle came from, and how it has gone for the player.
#ifndef TTT_STORE_PUZZLE_PROGRESS_H
#define TTT_STORE_PUZZLE_PROGRESS_H

#include "base/date.h"
#include "coach/ideas.h"
#include "coach/puzzle.h"

typedef enum {
    GRADED_PUZZLE,
    DAILY_PUZZLE,
    OWN_PUZZLE,
    LINKED_PUZZLE,
    // These are Learn's.
    TRAP_PUZZLE,
    LESSON_PUZZLE,
    IDEA_PUZZLE,
    COURSE_PUZZLE, // of any idea of one game
    PUZZLE_SOURCES
} PuzzleSource;

// Each step of help tells more.
typedef enum { NO_HELP, HELP_IDEA, HELP_SQUARE, HELP_LINE } Help;

enum { MAX_MISSES = 999 };

typedef struct {
    PuzzleSource source;
    int grade;
    Day day;    // of a daily puzzle
    int misses; // wrong moves
    Help most_help;
    bool counted;     // towards the player's grade
    const Idea *idea; // of Learn's, except for a trap
    int step;         // in its lesson, or among the traps
    bool is_repeat;   // of a lesson that had been passed
} PuzzleProgress;

static inline bool progress_is_of_learn(const PuzzleProgress *progress) {
    return progress->source >= TRAP_PUZZLE;
}

static inline bool progress_is_of_lesson(const PuzzleProgress *progress) {
    return progress->source == TRAP_PUZZLE || progress->source == LESSON_PUZZLE;
}

static inline bool progress_is_clean(const PuzzleProgress *progress) {
    return progress->misses == 0 && progress->most_help == NO_HELP;
}

#endif
