// Decides claims in any variant, by trying every legal move and remembering the results.
#ifndef TTT_SEARCH_PLAIN_PROVER_H
#define TTT_SEARCH_PLAIN_PROVER_H

#include "search/engine.h"

// As Methods.prove and Methods.proof_percent.
Proof prove_plainly(Engine *engine, const Board *board, Claim claim, int *move);
int plain_proof_percent(const Board *board);

#endif
