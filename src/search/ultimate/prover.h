// Decides claims in Ultimate.
#ifndef TTT_SEARCH_ULTIMATE_PROVER_H
#define TTT_SEARCH_ULTIMATE_PROVER_H

#include "search/engine.h"

// As Methods.prove and Methods.proof_percent.
Proof prove_ultimate(Engine *engine, const Board *board, Claim claim, int *move);
int ultimate_proof_percent(const Board *board);

#endif
