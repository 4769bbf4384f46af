#include "search/line/shapes.h"

#include "base/numbers.h"
#include "search/line/bits.h"

Shape shape_of(int line, uint32_t own, uint32_t blocked) {
    line = clamp(line, MIN_LINE, MAX_SIDE);
    own |= 1U << (line - 1);
    int fewest = line + 1;
    uint32_t completing = 0;
    int lacking[MAX_SIDE] = {0}; // by the start of each window that is not blocked
    for (int start = 0; start < line; start++) {
        uint32_t window = ((1U << line) - 1) << start;
        if (window & blocked)
            continue;
        int missing = lacking[start] = count_bits(window & ~own);
        fewest = lesser(fewest, missing);
        completing |= missing == 1 ? window & ~own : 0;
    }
    if (fewest > line)
        return NO_ROOM;
    if (fewest == 0)
        return FIVE;
    if (fewest == 1)
        return completing & (completing - 1) ? OPEN_FOUR : FOUR;

    // Counts the ways to grow with both ends free: unblocked windows that lack the fewest marks,
    // start on an empty square, and have another just past their end.
    int openings = 0;
    for (int start = 0; start < line - 1; start++) {
        uint32_t span = ((2U << line) - 1) << start, ends = (1U | 1U << line) << start;
        openings += !(span & blocked) && !(ends & own) && lacking[start] == fewest;
    }
    if (fewest <= 3)
        return (fewest == 2 ? THREE : TWO) + lesser(openings, 2);
    return fewest == 4 && openings > 0 ? OPEN_ONE : ROOM;
}

// Each field of a tally counts the directions that have that kind of shape.
enum { OPEN_TWOS = 1, THREES = 1 << 4, OPEN_THREES = 1 << 8, FOURS = 1 << 12, FIVES = 1 << 16 };

static Threat threat_of(int tally) {
    int open_twos = tally & 15, threes = tally / THREES & 15,
        open_threes = tally / OPEN_THREES & 15;
    int more = open_twos + threes;
    if (tally >= FIVES)
        return COMPLETE;
    if (tally >= 2 * FOURS)
        return UNSTOPPABLE;
    if (tally >= FOURS)
        return open_threes ? FOUR_AND_THREE : more ? FORCING_FOUR_AND_MORE : FORCING_FOUR;
    if (open_threes)
        return open_threes > 1 ? DOUBLE_THREE : more ? FORCING_THREE_AND_MORE : FORCING_THREE;
    return more < 2 ? QUIET : threes ? THREE_AND_TWO : DOUBLE_TWO;
}

static const int TALLIES[SHAPES] = {
    [OPEN_TWO] = OPEN_TWOS,     [WIDE_TWO] = OPEN_TWOS,
    [THREE] = THREES,           [OPEN_THREE] = OPEN_THREES,
    [WIDE_THREE] = OPEN_THREES, [FOUR] = FOURS,
    [OPEN_FOUR] = 2 * FOURS,    [FIVE] = FIVES,
};

Threat threat_of_shapes(const Shape shapes[DIRECTIONS]) {
    int tally = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        tally += TALLIES[shapes[direction]];
    return threat_of(tally);
}
