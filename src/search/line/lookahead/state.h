// What the parts of the lookahead share. The headers in this folder are parts of lookahead.c, so
// that the compiler can inline across them.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_STATE_H
#define TTT_SEARCH_LINE_LOOKAHEAD_STATE_H

#include "search/engine.h"
#include "search/line/threat_map.h"

// Scores are for the side to move. A win in n plies from the root scores WIN - n.
enum { WIN = 30000, SURE = WIN - 2 * MAX_SQUARES, NO_SCORE = -WIN - 1 };

enum { WORTH_PER_POINT = 8 };

// The threat map has no memo for long lines, which makes a node several times slower.
static int node_work(const Rules *rules) {
    enum { USUAL = 35 };
    return rules->line <= MEMO_LINE ? USUAL : USUAL * (rules->line + 5) / 2;
}

typedef struct {
    Engine *engine;
    ThreatMap *map;
    int root_open, node_work;
    int16_t history[2][MAX_SQUARES]; // by side: how well each square has done of late
} Lookahead;

_Static_assert(sizeof(ThreatMap) <= ENGINE_MIN_SCRATCH_BYTES, "the map lives in scratch memory");

static int ply_of(const Lookahead *search) {
    return search->root_open - search->map->totals.open;
}

#endif
