// Why the best move is the best: a fact that a player can check on the board.
#ifndef TTT_COACH_REASON_H
#define TTT_COACH_REASON_H

#include "coach/advice.h"

typedef enum {
    COMPLETES_LINE,
    BLOCKS_LINE,
    MAKES_FORK, // of `count` threats
    ONLY_MOVE,
    ONLY_DRAW,
    BEST_TRY, // in a game that is lost, or looks it
    // The rest say less than the move's value does, and are told together with it.
    AVOIDS_LINE,
    STOPS_FORK,
    MAKES_THREAT,
    ON_OPEN_LINES, // `count` of them
    NO_SIMPLE_REASON,
    REASON_KINDS
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Direction direction; // of the line that is completed or blocked
    int count;
} Reason;

// For `advice->best`, which must be a square.
Reason reason_for(const Board *board, const Advice *advice);

#endif
