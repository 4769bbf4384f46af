// Decides claims in Vanishing from a retrograde analysis of the whole game. The first claim makes
// the analysis, and the engine keeps it until another search needs its table.
#ifndef TTT_SEARCH_VANISHING_PROVER_H
#define TTT_SEARCH_VANISHING_PROVER_H

#include "search/engine.h"

// As Methods.prove and Methods.proof_percent. It takes a moment at most, so it waives the budget.
Proof prove_vanishing(Engine *engine, const Board *board, Claim claim, int *move);
int vanishing_proof_percent(const Board *board);

#endif
