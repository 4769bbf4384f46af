// Estimates a position of Ultimate by an alpha-beta search that deepens until its budget is spent.
#ifndef TTT_SEARCH_ULTIMATE_LOOKAHEAD_H
#define TTT_SEARCH_ULTIMATE_LOOKAHEAD_H

#include "search/estimate.h"

// As Methods.estimate.
Estimate estimate_ultimate(Engine *engine, const Board *board, const Ranking *choices);

// The same with any weights. Returns the worth of `square`, which is beyond MOST_ULTIMATE_WORTH if
// the game is decided.
int ultimate_look_ahead(Engine *engine, const Board *board, const Ranking *choices,
                        const int16_t weights[], int *square);

#endif
