// Answers one kind of question exactly: can this side force a win, within so many plies?
#ifndef TTT_SEARCH_PROVER_H
#define TTT_SEARCH_PROVER_H

#include "rules/board.h"
#include "search/engine.h"

// UNDECIDED: the time ran out, or the scratch memory did.
typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

enum { ANY_LENGTH = 1000 };

typedef struct {
    Mark winner;
    int plies; // or ANY_LENGTH
} Claim;

// The game must not be over. If the answer favours the side to move, `move` gets a square that
// keeps it so. Otherwise it gets NO_SQUARE.
Proof prove(Engine *engine, const Board *board, Claim claim, int *move);

// Boards of up to this many squares are searched several times as fast.
enum { NARROW_SQUARES = 64 };

// One search, from prover/, compiled for two sizes of set. `prove` picks between them.
Proof prove_narrow(Engine *engine, const Board *board, Claim claim, int *move);
Proof prove_wide(Engine *engine, const Board *board, Claim claim, int *move);

#endif
