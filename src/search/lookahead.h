// The search for positions too large to prove: iterative deepening over line patterns, with
// sequences of forcing moves followed to their end. It skips unlikely moves, so even a win that it
// reports is an estimate.
#ifndef TTT_SEARCH_LOOKAHEAD_H
#define TTT_SEARCH_LOOKAHEAD_H

#include "search/engine.h"
#include "search/potential.h"

typedef struct {
    int move;
    Mark winner; // NO_MARK unless it found a forced win
    int plies;   // the length of that win
} Estimate;

// Picks among `choices`, of which there is at least one. Uses the whole budget unless the choice
// is clear sooner.
Estimate look_ahead(Engine *engine, const Board *board, const Ranking *choices);

#endif
