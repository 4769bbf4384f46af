// A puzzle as one player meets it.
#ifndef TTT_PLAY_POSING_H
#define TTT_PLAY_POSING_H

#include "base/date.h"
#include "coach/puzzle.h"

typedef enum {
    GRADED_PUZZLE,
    DAILY_PUZZLE,
    OWN_PUZZLE,
    LINKED_PUZZLE,
    PUZZLE_SOURCES
} PuzzleSource;

// Each step of help tells more.
typedef enum { NO_HELP, HELP_IDEA, HELP_SQUARE, HELP_LINE } Help;

enum { MAX_MISSES = 999 };

// Where it came from and how it has gone: all that outlasts a reload, besides its position.
typedef struct {
    PuzzleSource source;
    int grade;
    Day day;    // of a daily puzzle
    int misses; // wrong moves
    Help most_help;
    bool counted; // towards the player's grade
} Posing;

static inline bool posing_is_clean(const Posing *posing) {
    return posing->misses == 0 && posing->most_help == NO_HELP;
}

typedef struct {
    Posing posing;
    Puzzle puzzle;     // its `wins_in` is 0 until there is one
    int settled;       // the game's moves up to the solver's turn; any beyond are on trial
    Continuation plan; // best play from there
    Help help;         // given there
    int tried;         // the solver's latest move there, or NO_SQUARE
    bool judged;       // and whether the reply to it has come
    PuzzleReply reply;
} Attempt;

#endif
