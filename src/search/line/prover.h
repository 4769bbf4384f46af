// Decides claims in the line game, far faster than the plain search.
//
// The prover spends its time on sets of squares. A set that is one machine word is several times
// faster than one that holds the largest board, and most claims need no more. C has no generics, so
// the search is written once, in prover/*.template.h, for sets of SET_WORDS words, and compiled
// twice: by prover_narrow.c with one word, and by prover_wide.c with four.
#ifndef TTT_SEARCH_LINE_PROVER_H
#define TTT_SEARCH_LINE_PROVER_H

#include "search/engine.h"

enum { NARROW_SQUARES = 64 };

// As Methods.prove and Methods.proof_percent.
Proof prove_by_lines(Engine *engine, const Board *board, Claim claim, int *move);
int line_proof_percent(const Board *board);

// Returns false, with the proof UNDECIDED, if more than NARROW_SQUARES squares bear on the claim.
bool prove_narrow(Engine *engine, const Board *board, Claim claim, int *move, Proof *proof);
Proof prove_wide(Engine *engine, const Board *board, Claim claim, int *move);

#endif
