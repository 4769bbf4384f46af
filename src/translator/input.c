#include "translator/input.h"

#include "translator/refuse.h"

enum { MORE_FOLLOWS = 0x80, DIGIT_MASK = 0x7f, DIGIT_BITS = 7, DIGIT_SIGN = 0x40 };

static const uint8_t *next, *end;

void input_open(const uint8_t *bytes, int length) {
    next = bytes;
    end = bytes + length;
}

bool input_is_over(void) {
    return next == end;
}

const uint8_t *read_bytes(int count) {
    if (count > end - next)
        refuse("bytes missing from the input", count - (int)(end - next));
    next += count;
    return next - count;
}

int read_byte(void) {
    return next < end ? *next++ : *read_bytes(1);
}

int read_unsigned(void) {
    int byte = read_byte();
    if (byte < MORE_FOLLOWS)
        return byte;
    int rest = read_unsigned();
    if (rest > INT32_MAX >> DIGIT_BITS)
        refuse("a size or an index with too many bits", 32);
    return rest << DIGIT_BITS | (byte & DIGIT_MASK);
}

int32_t read_signed(int32_t *high) {
    int byte = read_byte();
    if (byte < MORE_FOLLOWS) {
        *high = byte & DIGIT_SIGN ? -1 : 0;
        return (byte ^ DIGIT_SIGN) - DIGIT_SIGN;
    }
    uint32_t rest = (uint32_t)read_signed(high);
    *high = (int32_t)((uint32_t)*high << DIGIT_BITS | rest >> (32 - DIGIT_BITS));
    return (int32_t)(rest << DIGIT_BITS | (byte & DIGIT_MASK));
}

int32_t read_word(void) {
    const uint8_t *bytes = read_bytes(4);
    return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}
