// Proves wins in the line game, not misère, by a search in which the winner only makes threats.
// The loser may reply anywhere, so a proof is sound. A failure proves nothing.
#ifndef TTT_SEARCH_LINE_THREAT_PROVER_H
#define TTT_SEARCH_LINE_THREAT_PROVER_H

#include "search/engine.h"

// A quiet move threatens neither a line nor a fork, but a win by a series of such threats.
enum { MOST_QUIET_MOVES = 2 };

// As Methods.prove, but never DISPROVED. No line of play has more than `quiet_moves`. A search that
// is stopped goes on from where it was when it is asked again.
Proof prove_by_threats(Engine *engine, const Board *board, Claim claim, int quiet_moves, int *move);

#endif
