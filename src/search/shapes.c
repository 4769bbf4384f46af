#include "search/shapes.h"

#include "base/numbers.h"
#include "rules/rules.h"
#include "search/bits.h"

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

    // An opening is a fullest window that starts on an empty square, and has another past its end.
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

static const struct {
    int tally;
    int16_t worth[2], urgency;
} SHAPE_TERMS[SHAPES] = {
    [ROOM] = {0, {0, 0}, 1},
    [OPEN_ONE] = {0, {1, 1}, 2},
    [TWO] = {0, {2, 2}, 4},
    [OPEN_TWO] = {OPEN_TWOS, {4, 5}, 10},
    [WIDE_TWO] = {OPEN_TWOS, {5, 6}, 14},
    [THREE] = {THREES, {6, 8}, 14},
    [OPEN_THREE] = {OPEN_THREES, {12, 18}, 34},
    [WIDE_THREE] = {OPEN_THREES, {14, 22}, 44},
    [FOUR] = {FOURS, {14, 22}, 36},
    [OPEN_FOUR] = {2 * FOURS, {20, 20}, 200},
    [FIVE] = {FIVES, {0, 0}, 1000},
};

static const struct {
    int16_t worth[2], urgency;
} THREAT_TERMS[THREATS] = {
    [DOUBLE_TWO] = {{4, 8}, 12},
    [THREE_AND_TWO] = {{5, 10}, 14},
    [FORCING_THREE_AND_MORE] = {{10, 30}, 30},
    [DOUBLE_THREE] = {{30, 200}, 150},
    [FORCING_FOUR_AND_MORE] = {{12, 36}, 36},
    [FOUR_AND_THREE] = {{40, 200}, 250},
    [UNSTOPPABLE] = {{20, 20}, 300},
};

void appraise_combinations(Appraisal appraisals[COMBINATIONS]) {
    for (int combination = 0; combination < COMBINATIONS; combination++) {
        int tally = 0, waiting = 0, moving = 0, urgency = 0;
        for (int digits = combination; digits > 0; digits /= SHAPES) {
            Shape shape = digits % SHAPES;
            tally += SHAPE_TERMS[shape].tally;
            waiting += SHAPE_TERMS[shape].worth[0];
            moving += SHAPE_TERMS[shape].worth[1];
            urgency += SHAPE_TERMS[shape].urgency;
        }
        Threat threat = threat_of(tally);
        waiting += THREAT_TERMS[threat].worth[0];
        moving += THREAT_TERMS[threat].worth[1];
        urgency += THREAT_TERMS[threat].urgency;
        appraisals[combination] =
            (Appraisal){{(int16_t)waiting, (int16_t)moving}, (int16_t)urgency, (uint16_t)threat};
    }
}
