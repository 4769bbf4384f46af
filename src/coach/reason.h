// Why the best move is the best, and what is wrong with a mistake: facts that a player can check on
// the board, with the lines that show them.
#ifndef TTT_COACH_REASON_H
#define TTT_COACH_REASON_H

#include "coach/threats.h"
#include "coach/verdicts.h"

enum { MAX_REASON_LINES = MAX_THREATS };

// A fork is two lines that each lack one mark. A double threat is two fours or open threes.
typedef enum {
    COMPLETES_LINE,
    BLOCKS_LINE,
    MAKES_FORK,
    ONLY_MOVE,
    ONLY_DRAW,
    BEST_TRY, // in a game that is lost, or looks it
    // These say less than the move's value does, and are told together with it.
    AVOIDS_LINE,
    MAKES_DOUBLE_THREAT,
    BLOCKS_OPEN_THREE,
    STOPS_FORK,
    MAKES_THREAT,
    MAKES_OPEN_THREE,
    STOPS_DOUBLE_THREAT,
    STOPS_OPEN_THREE,
    BUILDS_LINE,
    HINDERS_LINE,
    ON_OPEN_LINES,
    CANNOT_BLOCK, // the mark in the way is about to go
    MAKES_UNBLOCKABLE,
    IGNORES_FALSE_THREAT, // a line with a mark that is about to go
    WINS_SMALL_BOARD,
    SAVES_SMALL_BOARD,
    THREATENS_SMALL_BOARD,
    SENDS_SAFELY,
    NO_SIMPLE_REASON,
    // These are for mistakes.
    MISSES_LINE,
    LEAVES_LINE,
    MISSES_FORK,
    LEAVES_OPEN_THREE,
    ALLOWS_FORK,
    ALLOWS_DOUBLE_THREAT,
    MISSES_UNBLOCKABLE,
    ALLOWS_UNBLOCKABLE,
    BLOCKS_FALSE_THREAT,
    GIVES_GAME,
    GIVES_SMALL_BOARD,
    MISSES_SMALL_BOARD,
    GIVES_FREE_CHOICE,
    REASON_KINDS
} ReasonKind;

typedef struct {
    ReasonKind kind;
    int line_count;
    Run lines[MAX_REASON_LINES];
    Mark owner; // of the lines, or of the free choice
} Reason;

// None of these searches. The first is for `advice->best`, which must be a square, and the second
// for a move that is known to win.
Reason reason_for(const Board *board, const Advice *advice);
Reason reason_for_win(const Board *board, int square);

// What a move does in a line of best play, which `winner` wins. It says nothing of the result.
Reason reason_for_step(const Board *board, int square, Mark winner);

// What the move with this index allows or misses, for the board after it. NO_SIMPLE_REASON, with no
// lines, unless it is a mistake or hastens the loss.
Reason verdict_reason(const Verdicts *verdicts, int index);

#endif
