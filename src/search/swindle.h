// In a drawn position, the drawing move that gives the opponent most ways to go wrong.
#ifndef TTT_SEARCH_SWINDLE_H
#define TTT_SEARCH_SWINDLE_H

#include "search/engine.h"
#include "search/ranking.h"

// Of equal moves it takes the earliest in `ranking`. NO_SQUARE if time ran out before any.
int swindle(Engine *engine, const Board *board, const Ranking *ranking);

#endif
