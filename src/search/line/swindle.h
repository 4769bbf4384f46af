// In a small drawn ending of the line game, the move with the best chance against random play.
#ifndef TTT_SEARCH_LINE_SWINDLE_H
#define TTT_SEARCH_LINE_SWINDLE_H

#include "search/engine.h"
#include "search/ranking.h"

// As Methods.swindle.
int swindle_by_weighing(Engine *engine, const Board *board, const Ranking *ranking);

#endif
