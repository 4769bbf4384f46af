#include "search/line/network/patterns.h"

#include "search/line/bits.h"

static uint8_t arm_of(int squares, bool after, Mark side) {
    int marks = 0, length = 0;
    for (; length < ARM_SQUARES; length++) {
        int square = squares >> 2 * (after ? length : ARM_SQUARES - 1 - length) & 3;
        if (square >> !side & 1)
            break;
        marks |= (square != 0) << length;
    }
    return (uint8_t)(marks | 1 << length);
}

static Shape shape_of_arms(const uint32_t arms[2]) {
    uint32_t own = 0, blocked = 0;
    for (int after = 0; after < 2; after++)
        for (int i = 0; i < ARM_SQUARES; i++) {
            uint32_t square = 1U << (ARM_SQUARES + (after ? 1 + i : -1 - i));
            if (arms[after] >> i <= 1)
                blocked |= square;
            else if (arms[after] >> i & 1)
                own |= square;
        }
    return shape_of(PATTERN_LINE, own, blocked);
}

void patterns_init(Patterns *patterns) {
    for (int squares = 0; squares < 1 << 2 * ARM_SQUARES; squares++)
        for (int after = 0; after < 2; after++)
            for (Mark side = MARK_X; side <= MARK_O; side++)
                patterns->arms[after][squares][side] = arm_of(squares, after, side);
    int count = SHAPES;
    for (uint32_t one = 1; one < ARMS; one++)
        for (uint32_t other = 1; other <= one; other++) {
            Shape shape = shape_of_arms((uint32_t[]){one, other});
            int marks = count_bits(one) + count_bits(other) - 2;
            int pattern = shape == NO_ROOM || marks > 2 ? (int)shape : count++;
            patterns->of_arms[one][other] = patterns->of_arms[other][one] = (uint8_t)pattern;
            patterns->shapes[pattern] = (uint8_t)shape;
        }
}
