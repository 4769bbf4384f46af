// Decides claims of a few moves on a large board of the line game, where the threat prover can
// only prove. A disproof is cheap up to four moves, and beyond that while the defender has threats
// that leave the attacker few choices. Not for misère.
#ifndef TTT_SEARCH_LINE_SHORT_PROVER_H
#define TTT_SEARCH_LINE_SHORT_PROVER_H

#include "search/engine.h"

// As Methods.prove, but `move` is set only for an attacker who wins.
Proof prove_short(Engine *engine, const Board *board, Claim claim, int *move);

#endif
