// How the side that is lost plays on: for as long as it can, and of equally long defences the one
// that a person would choose, which blocks something.
#ifndef TTT_SEARCH_RESISTANCE_H
#define TTT_SEARCH_RESISTANCE_H

#include "search/solver.h"

// The legal moves, those that most get in the opponent's way first.
void rank_defences(const Board *board, Ranking *ranking);

// The move for a position in which the side to move is proved to lose. If `lost.plies` is known it
// lasts exactly so long, and otherwise for as long as the budget can tell.
int resist(Engine *engine, const Board *board, Solution lost);

#endif
