// What a mark on an empty square would make: a shape along each direction, and a threat from the
// four together. The names are those of five in a row, and count down from any line length.
#ifndef TTT_SEARCH_LINE_SHAPES_H
#define TTT_SEARCH_LINE_SHAPES_H

#include <stdint.h>

#include "rules/rules.h"

// An open shape has both ends free, and a wide one can grow into an open four in several ways.
typedef enum {
    NO_ROOM,
    ROOM,
    OPEN_ONE,
    TWO,
    OPEN_TWO,
    WIDE_TWO,
    THREE,
    OPEN_THREE,
    WIDE_THREE,
    FOUR,
    OPEN_FOUR,
    FIVE,
    SHAPES
} Shape;

typedef enum {
    QUIET,
    DOUBLE_TWO,
    THREE_AND_TWO,
    FORCING_THREE,
    FORCING_THREE_AND_MORE,
    DOUBLE_THREE,
    FORCING_FOUR,
    FORCING_FOUR_AND_MORE,
    FOUR_AND_THREE,
    UNSTOPPABLE,
    COMPLETE,
    THREATS
} Threat;

// The two masks cover the 2 * line - 1 squares that have the empty square in their middle.
Shape shape_of(int line, uint32_t own, uint32_t blocked);

Threat threat_of_shapes(const Shape shapes[DIRECTIONS]);

#endif
