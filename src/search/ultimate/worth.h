// What a position of Ultimate is worth, without search. bench/ultimate_fit.c fits the weights.
//
// Each side has a claim to each small board, from the two sides' grades there. A line of small
// boards is worth the product of its three claims.
#ifndef TTT_SEARCH_ULTIMATE_WORTH_H
#define TTT_SEARCH_ULTIMATE_WORTH_H

#include "search/ultimate/position.h"

// A worth is in the logarithm of the odds of winning, and this much makes a factor of e.
enum { ULTIMATE_WORTH_UNIT = 512, MOST_ULTIMATE_WORTH = 20000 };

// Where each group of weights begins.
enum {
    // By the side's own grade, and then the other's.
    CLAIM_WEIGHTS = 0,
    // By grade, for a corner, an edge and the centre.
    PLACE_WEIGHTS = CLAIM_WEIGHTS + GRADES * GRADES,
    // By the mover's grade in a playable board, when sent there and when free to choose: what the
    // mover's claim gains, and what share of the other's it takes away.
    GAIN_WEIGHTS = PLACE_WEIGHTS + 3 * GRADES,
    SPOIL_WEIGHTS = GAIN_WEIGHTS + 2 * GRADES,
    // By how many moves give the opponent neither a capture nor a free choice. The last is for a
    // mover who has a free choice.
    QUIET_WEIGHTS = SPOIL_WEIGHTS + 2 * GRADES,
    MOST_QUIET = 4,
    // For being one mark from winning, and for each closed board then. The mover's are first.
    DECIDING_WEIGHTS = QUIET_WEIGHTS + MOST_QUIET + 2,
    ULTIMATE_WEIGHT_COUNT = DECIDING_WEIGHTS + 4,
};

extern const int16_t ULTIMATE_WEIGHTS[ULTIMATE_WEIGHT_COUNT];

// To the side to move.
int ultimate_worth(const SetTables *sets, const int16_t weights[], const Bitboards *position);

#endif
