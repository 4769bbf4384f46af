// The line game's search for positions too large to prove: iterative deepening over line patterns,
// with sequences of forcing moves followed to their end. It skips unlikely moves, so even a win
// that it reports is an estimate.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_H
#define TTT_SEARCH_LINE_LOOKAHEAD_H

#include "search/estimate.h"

// The network converts an advantage more surely than the threat map, so its odds are longer. Its
// worths are reported at this share, so that a lead means the same by either. Measure it again
// after training: docs/engine.md says how it was found.
enum { NETWORK_LEAD_PERCENT = 45 };

// As Methods.estimate.
Estimate look_ahead(Engine *engine, const Board *board, const Ranking *choices);

#endif
