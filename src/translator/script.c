#include "translator/script.h"

#include "translator/refuse.h"

// No single text is longer, so that room is checked once for each and not for every character.
enum { LONGEST_TEXT = 1 << 13 };

static uint8_t *start, *next, *nearly_full;

void script_open(uint8_t *buffer, int capacity) {
    start = next = buffer;
    nearly_full = buffer + capacity - LONGEST_TEXT;
}

int script_length(void) {
    return (int)(next - start);
}

const char *emit(const char *text) {
    uint8_t *place = next;
    if (place > nearly_full)
        refuse("too many bytes of script", script_length());
    for (char letter; (letter = *text) > '$' || (letter && letter < '#'); text++)
        *place++ = (uint8_t)letter;
    next = place;
    return text;
}

static void emit_digits(uint32_t number) {
    if (number >= 10)
        emit_digits(number / 10);
    *next++ = (uint8_t)('0' + number % 10);
}

static void emit_number(int number) {
    if (number < 0)
        *next++ = '-';
    emit_digits(number < 0 ? 0U - (uint32_t)number : (uint32_t)number);
}

void emit_with(const char *text, int number) {
    for (; *(text = emit(text)); text++)
        emit_number(number);
}

void emit_string(const uint8_t *bytes, int count) {
    static const char HEX[] = "0123456789abcdef";
    enum { LONGEST_ESCAPE = 4 };
    if (count > (nearly_full - next) / LONGEST_ESCAPE)
        refuse("too many bytes of data", count);
    uint8_t *place = next;
    *place++ = '"';
    for (const uint8_t *byte = bytes; byte < bytes + count; byte++) {
        if (*byte >= ' ' && *byte <= '~' && *byte != '"' && *byte != '\\') {
            *place++ = *byte;
        } else {
            *place++ = '\\';
            *place++ = 'x';
            *place++ = HEX[*byte >> 4];
            *place++ = HEX[*byte & 15];
        }
    }
    *place++ = '"';
    next = place;
}
