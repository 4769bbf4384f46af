// A good move in any variant, where the position is too large to prove. Short proofs take the quick
// wins and weed out the quick losses, and random games choose among the moves that are left.
#ifndef TTT_SEARCH_PLAIN_ESTIMATE_H
#define TTT_SEARCH_PLAIN_ESTIMATE_H

#include "search/methods.h"

// As Methods.estimate.
Estimate estimate_plainly(Engine *engine, const Board *board, const Ranking *choices);

#endif
