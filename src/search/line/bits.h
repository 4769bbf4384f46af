// Counting bits, which is the prover's inner loop.
#ifndef TTT_SEARCH_LINE_BITS_H
#define TTT_SEARCH_LINE_BITS_H

#include <stdint.h>

// Early x86-64 processors lack the popcnt instruction, so a compiler does not use it unasked. The
// test reads a flag that the compiler's own runtime sets at start-up, whatever the C library.
// `volatile` keeps the instruction from being moved ahead of the test.
static inline int count_bits(uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
        __asm__ volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
        return (int)bits;
    }
#endif
    return __builtin_popcountll(bits);
}

#endif
