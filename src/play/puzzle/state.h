// What a tab of puzzles holds: the attempt at one, and where the next will come from.
#ifndef TTT_PLAY_PUZZLE_STATE_H
#define TTT_PLAY_PUZZLE_STATE_H

#include "app/app.h"

typedef enum {
    AWAITING_PUZZLE,
    SOLVING,
    DEFENDING, // the solver has moved
    REFUTED,   // a wrong move and its answer are on the board, for a moment
    SOLVED,
    PUZZLE_PHASES
} PuzzlePhase;

typedef struct {
    PuzzlePhase phase;
    PuzzleProgress progress;
    Puzzle puzzle;     // its `wins_in` is 0 until there is one
    Record record;     // the puzzle's moves, and those made since
    int settled;       // the moves up to the solver's turn; any beyond are on trial
    Continuation plan; // best play from there
    Help help;         // given there
    int tried;         // the solver's latest move there, or NO_SQUARE
    bool judged;       // and whether the reply to it has come
    PuzzleReply reply;
    bool unstored;
} Attempt;

typedef struct {
    uint64_t seed; // of the next graded puzzle,
    Puzzle next;   // which has NO_GRADE until it has been prepared
    // The latest request, which is NO_JOB for a graded puzzle, and how its puzzle would begin.
    Job request;
    PuzzleProgress progress;
    // Of the search through the player's own games.
    GameId searched, found_in;
    Stamp as_of;       // the searched game's stamp when its search began
    GameId offered_in; // the latest game to give a puzzle, or NO_GAME_ID
} Supply;

typedef struct {
    Attempt attempt;
    Supply supply;
} PuzzleState;

FITS_THE_STACK(PuzzleState);

static inline Attempt *attempt_of(const Play *play) {
    return &((PuzzleState *)own_state(play))->attempt;
}

static inline Supply *supply_of(const Play *play) {
    return &((PuzzleState *)own_state(play))->supply;
}

// Of the puzzle that is on the board, or on its way there.
static inline const PuzzleProgress *shown_progress(const Play *play) {
    return attempt_of(play)->phase == AWAITING_PUZZLE ? &supply_of(play)->progress
                                                      : &attempt_of(play)->progress;
}

static inline bool has_puzzle(const Play *play) {
    return attempt_of(play)->puzzle.wins_in > 0;
}

#endif
