// What the parts of the lookahead share. The headers in this folder are parts of lookahead.c, so
// that the compiler can inline across them.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_STATE_H
#define TTT_SEARCH_LINE_LOOKAHEAD_STATE_H

#include "search/engine.h"
#include "search/line/judge.h"

// Scores are for the side to move. A win in n plies from the root scores WIN - n.
enum { WIN = 30000, SURE = WIN - 2 * MAX_SQUARES, NO_SCORE = -WIN - 1 };

enum { WORTH_PER_POINT = 8 };

enum { MAP_WORK = 35 };

// The threat map has no memo for long lines, which makes a move several times slower.
static int map_work(const Rules *rules) {
    return rules->line <= MEMO_LINE ? MAP_WORK : MAP_WORK * (rules->line + 5) / 2;
}

typedef struct {
    Engine *engine;
    ThreatMap *map;
    Network *network; // NULL on a board that it does not serve
    int root_open, map_work;
    int path[RECENT_MOVES + MAX_SQUARES]; // the moves before the root, and then one for each ply
    int16_t history[2][MAX_SQUARES];      // by side: how well each square has done of late
} Lookahead;

_Static_assert(sizeof(ThreatMap) <= ENGINE_MIN_SCRATCH_BYTES, "the map lives in scratch memory");

static int ply_of(const Lookahead *search) {
    return search->root_open - search->map->totals.open;
}

static void rate_moves(const Lookahead *search, const Judgment *judgment, const uint8_t squares[],
                       int count, int urgencies[]) {
    const int *next = &search->path[RECENT_MOVES + ply_of(search)];
    rate(search->network, search->map, judgment, (int[]){next[-1], next[-2]}, squares, count,
         urgencies);
}

#endif
