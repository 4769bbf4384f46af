// Decides claims. The search itself, in prover/, is compiled for two sizes of set.
#ifndef TTT_SEARCH_PROVER_H
#define TTT_SEARCH_PROVER_H

#include "search/engine.h"

// `prove` handles a claim on any board as long as no more than this many squares bear on it.
enum { NARROW_SQUARES = 64 };

// The game must not be over. If the answer favours the side to move, `move` gets a square that
// keeps it so. Otherwise it gets NO_SQUARE.
Proof prove(Engine *engine, const Board *board, Claim claim, int *move);

// Has no such limit, but is several times slower. A host that wants it sets Engine.prove_larger.
// The page does not: it has no time for such proofs, and is a fifth smaller without the code.
Proof prove_wide(Engine *engine, const Board *board, Claim claim, int *move);

#endif
