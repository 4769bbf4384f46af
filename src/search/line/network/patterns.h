// What the network sees of one side's marks along one direction from an empty square, with five in
// a row. Up to two marks it tells every arrangement apart, and beyond that only the shapes.
#ifndef TTT_SEARCH_LINE_NETWORK_PATTERNS_H
#define TTT_SEARCH_LINE_NETWORK_PATTERNS_H

#include "rules/board.h"
#include "search/line/shapes.h"

// The first SHAPES patterns are the shapes.
enum { PATTERN_LINE = 5, PATTERNS = 158 };

// An arm is the squares on one side, up to the first that is blocked: a bit for each that is
// marked, the nearest lowest, and a bit that ends it.
enum { ARM_SQUARES = PATTERN_LINE - 1, ARMS = 2 << ARM_SQUARES };

typedef struct {
    uint8_t arms[2][1 << 2 * ARM_SQUARES][2]; // by before or after, by squares, and by side
    uint8_t of_arms[ARMS][ARMS];
    uint8_t shapes[PATTERNS];
} Patterns;

void patterns_init(Patterns *patterns);

// `window` is nine squares of a ThreatMap's track, with the empty square in the middle.
static inline int pattern_in(const Patterns *patterns, uint32_t window, Mark side) {
    return patterns->of_arms[patterns->arms[0][window & 0xff][side]]
                            [patterns->arms[1][window >> 10 & 0xff][side]];
}

#endif
