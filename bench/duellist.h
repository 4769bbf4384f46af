// One build's lookahead, as a module that bench/duel.c loads.
#ifndef TTT_BENCH_DUELLIST_H
#define TTT_BENCH_DUELLIST_H

#include "search/estimate.h"

typedef Estimate Duellist(const Board *board, double work_ms);

__attribute__((visibility("default"))) Duellist duellist_move;

#endif
