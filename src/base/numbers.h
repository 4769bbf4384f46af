// Small arithmetic and the reading of numbers, which a freestanding build has no library for.
#ifndef TTT_BASE_NUMBERS_H
#define TTT_BASE_NUMBERS_H

#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

static inline int greater(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high) {
    return lesser(greater(value, low), high);
}

// Reads a decimal number of up to `limit`, and steps past it. Returns false if there is none.
bool number_scan(const char **cursor, int limit, int *number);

// The same, for a text that is nothing but the number.
bool number_parse(const char *text, int limit, int *number);

#endif
