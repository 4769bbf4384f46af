// In a drawn position, the drawing move that gives the opponent most ways to go wrong. Both are as
// Methods.swindle.
#ifndef TTT_SEARCH_LINE_SWINDLE_H
#define TTT_SEARCH_LINE_SWINDLE_H

#include "search/engine.h"
#include "search/ranking.h"

// For any variant: counts the replies that lose.
int swindle_by_replies(Engine *engine, const Board *board, const Ranking *ranking);

// For the line game: in a small ending, finds the best chance against random play to the end.
int swindle_by_weighing(Engine *engine, const Board *board, const Ranking *ranking);

#endif
