// A good move in any variant, where the position is too large to prove.
#ifndef TTT_SEARCH_ESTIMATE_H
#define TTT_SEARCH_ESTIMATE_H

#include "search/engine.h"
#include "search/ranking.h"

// A worth is the logarithm of the odds of winning. This much of it multiplies the odds by e.
enum { WORTH_UNIT = 2048 };

typedef struct {
    int move;
    Mark winner; // NO_MARK unless it found a forced win
    int plies;   // the length of that win
    int worth;   // how good the move looks; 0 if it cannot say
} Estimate;

// Picks among `choices`, of which there is at least one. Uses the whole budget unless the choice is
// clear sooner.
Estimate estimate_move(Engine *engine, const Board *board, const Ranking *choices);

#endif
