// What a square's four shapes are worth, as a sum of weighted terms. bench/fit.c fits the weights.
#ifndef TTT_SEARCH_LINE_APPRAISAL_H
#define TTT_SEARCH_LINE_APPRAISAL_H

#include "search/estimate.h"
#include "search/line/shapes.h"

// A combination is four shapes, as the digits of a number in base SHAPES.
enum { COMBINATIONS = SHAPES * SHAPES * SHAPES * SHAPES };

// Whether the side that would make the shapes has the move.
enum { WAITING, MOVING };

// An urgency is the logarithm of the chance that a square is the best move. This much of it, in an
// Appraisal and in a Weight, multiplies the chance by e.
enum { URGENCY_UNIT = 8, URGENCY_WEIGHT_UNIT = 256 };

// One word, so that a single addition sums both worths over the board. It is never 0.
//
//   63    60 59     52 51      44 43        22 21         0
//   | threat | urgency | urgency  |   worth    |   worth   |
//   |        | MOVING  | WAITING  |   MOVING   |  WAITING  |
typedef uint64_t Appraisal;

// Each worth is raised by WORTH_BIAS, so that no sum borrows from its neighbour.
enum { WORTH_BITS = 22, WORTH_BIAS = 1 << 13, URGENCY_SHIFT = 2 * WORTH_BITS, THREAT_SHIFT = 60 };

// Of one appraisal or of a sum of them, with the bias.
static inline int worth_in(Appraisal appraisal, int role) {
    return (int)(appraisal >> role * WORTH_BITS & ((1 << WORTH_BITS) - 1));
}

static inline int urgency_in(Appraisal appraisal, int role) {
    return (int8_t)(appraisal >> (URGENCY_SHIFT + 8 * role));
}

// QUIET for anything less than DOUBLE_THREE.
static inline Threat threat_in(Appraisal appraisal) {
    return (Threat)(appraisal >> THREAT_SHIFT);
}

// A square has a term for each of its shapes, for each pair of them, and for its threat. A position
// has one for the turn, and one for each kind of threat that is present anywhere.
enum {
    THREAT_TERMS = SHAPES * (SHAPES + 1) / 2,
    PRESENCE_TERMS = THREAT_TERMS + THREATS,
    TURN_TERM = PRESENCE_TERMS + QUIET,
    TERMS = PRESENCE_TERMS + THREATS,
    MAX_SQUARE_TERMS = DIRECTIONS * (DIRECTIONS + 1) / 2 + 1,
};

typedef struct {
    int16_t worth[2], urgency[2];
} Weight;

extern const Weight WEIGHTS[TERMS];

// Lists a square's terms, and returns how many. The last is its threat's.
int combination_terms(int combination, int terms[MAX_SQUARE_TERMS]);

Appraisal appraise(int combination);

#endif
