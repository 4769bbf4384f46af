// How the lookahead is narrowed: which moves it tries, and how deeply. These figures were tuned by
// self-play. A move's lag is how much less urgent it is than the most urgent.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_NARROWING_H
#define TTT_SEARCH_LINE_LOOKAHEAD_NARROWING_H

#include "search/line/lookahead/state.h"

// Depth is counted in parts of a ply, so that some moves can cost less than others.
enum { PLY = 8, MAX_DEPTH = 40 * PLY };

typedef struct {
    int width;            // moves tried at a quiet node,
    int width_per_ply;    // and more for each ply of depth
    int lag, lag_per_ply; // likewise the greatest lag that is tried,
    int defence_lag;      // and more against an open three
    int root_width;       // with one more for each ply
    int four_cost;        // the depth that a four takes,
    int counter_cost;     // and one that ignores an open three
    int razor_margin;     // for each unit of depth
} Narrowing;

// The network's first choices are right more often, so fewer need trying.
static const Narrowing *narrowing_of(const Lookahead *search) {
    static const Narrowing BY_NETWORK = {4, 2, 16, 4, 6, 28, 6, 12, 22},
                           BY_MAP = {7, 2, 22, 3, 1000, 40, PLY, PLY, 32};
    return search->network ? &BY_NETWORK : &BY_MAP;
}

enum {
    DESPERATE_WIDTH = 24, // more moves, while every one that was tried loses
    LAG_REDUCTION = 14,   // depth taken from a move for each 16 of lag
    DEFENCE_COST = 4,     // of blocking an open three
    FUTILITY_MARGIN = 16, // for each unit of depth
    DEFENCE_MARGIN = 50,  // added to the razor's, against an open three
    ASPIRATION_MARGIN = 60,
};

static int cost_of(const Lookahead *search, int square) {
    const ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    bool defending = map->totals.threats[!side][UNSTOPPABLE];
    if (defending && threat_at(map, square, !side) >= FORCING_FOUR)
        return DEFENCE_COST;
    if (threat_at(map, square, side) < FORCING_FOUR)
        return PLY;
    return defending ? narrowing_of(search)->counter_cost : narrowing_of(search)->four_cost;
}

static int log_2(int number) {
    return 31 - __builtin_clz((unsigned)number | 1);
}

static int reduction_of(int depth, int tried, int lag) {
    int reduction = log_2(depth * depth / (PLY * PLY)) * log_2((tried + 1) * (tried + 1)) / 2 +
                    lag * LAG_REDUCTION / 16;
    return lesser(reduction, depth - PLY - 1);
}

#endif
