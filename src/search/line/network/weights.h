// The network's layout. bench/train.c fits the weights, and has the same sums in floating point.
//
// 1. An empty square adds up a row for each side's pattern in each direction, and clips the sums.
//    These are its features. The first half is as the side to move sees them, and the second half
//    the same for the other side.
// 2. The features are summed over the board, and a hidden layer judges those sums.
// 3. The hidden layer gives a worth, and says how much each feature adds to a square's urgency.
//
// The worth and the urgencies are corrections to a share of the threat map's own.
#ifndef TTT_SEARCH_LINE_NETWORK_WEIGHTS_H
#define TTT_SEARCH_LINE_NETWORK_WEIGHTS_H

#include "search/line/network/patterns.h"

enum { FEATURES = 32, HIDDEN = 32 };

// A weight or a feature of 1 is stored as WEIGHT_UNIT. The sums over the board are divided by
// POOLING, and so is what the hidden layer adds to a feature's urgency.
enum { WEIGHT_UNIT = 64, MOST_FEATURE = 255, POOLING = 8 };

// Distances from a recent move count up to FAR, along each axis.
enum { RECENT_MOVES = 2, FAR = 5 };

#define NETWORK_LAYOUT(Number)                                                                     \
    struct {                                                                                       \
        Number rows[PATTERNS]                                                                      \
                   [FEATURES]; /* for the mover's pattern; swap halves for the other's */          \
        Number hidden[HIDDEN][FEATURES], hidden_bias[HIDDEN], hidden_by_map[HIDDEN];               \
        Number worth[HIDDEN], worth_by_map;                                                        \
        Number urgency[FEATURES][HIDDEN], urgency_bias[FEATURES], urgency_by_map;                  \
        Number nearness[RECENT_MOVES][FAR + 1][FAR + 1]; /* the greater distance first */          \
    }

typedef NETWORK_LAYOUT(int8_t) NetworkWeights;

typedef union {
    int8_t list[sizeof(NetworkWeights)];
    NetworkWeights named;
} StoredWeights;

extern const StoredWeights NETWORK_WEIGHTS;

#endif
