// The worth of a position and the urgency of its moves: by the network, or by the threat map alone
// where the network is NULL.
#ifndef TTT_SEARCH_LINE_JUDGE_H
#define TTT_SEARCH_LINE_JUDGE_H

#include "search/line/network.h"

// What the network adds to the work of a move, and of starting a search.
enum { NETWORK_WORK = 60, NETWORK_START_WORK = 5000 };

// Sets the network up and returns it, if it serves the map's board. It was trained from 9 x 9 up.
static inline Network *network_for(Network *network, const ThreatMap *map) {
    if (map->rules.line != PATTERN_LINE || lesser(map->rules.width, map->rules.height) < 9)
        return NULL;
    network_init(network, map);
    return network;
}

static inline void judge(const Network *network, const ThreatMap *map, Judgment *judgment) {
    if (network)
        network_judge(network, map, judgment);
    else
        judgment->worth = threat_map_worth(map);
}

// As network_rate.
static inline void rate(const Network *network, const ThreatMap *map, const Judgment *judgment,
                        const int recent[RECENT_MOVES], const uint8_t squares[], int count,
                        int urgencies[]) {
    if (network)
        network_rate(network, map, judgment, recent, squares, count, urgencies);
    else
        for (int i = 0; i < count; i++)
            urgencies[i] = urgency_at(map, squares[i], map->totals.turn);
}

#endif
