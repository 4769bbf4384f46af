// Small arithmetic that a freestanding build has no library for.
#ifndef TTT_BASE_NUMBERS_H
#define TTT_BASE_NUMBERS_H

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

#endif
