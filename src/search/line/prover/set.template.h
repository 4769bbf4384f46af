// A set of squares, one bit each. The including file defines SET_WORDS; prover.h says why.
#ifndef TTT_SEARCH_LINE_PROVER_SET_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_SET_TEMPLATE_H

#include <stdbool.h>

#include "base/random.h"
#include "search/line/bits.h"

enum { SET_SQUARES = SET_WORDS * 64 };

typedef struct {
    uint64_t words[SET_WORDS];
} Set;

#define EMPTY_SET ((Set){{0}})

static inline int word_of(int square) {
    return SET_WORDS == 1 ? 0 : square >> 6;
}

static inline uint64_t bit_of(int square) {
    return (uint64_t)1 << (square & 63);
}

static inline bool set_has(Set set, int square) {
    return set.words[word_of(square)] & bit_of(square);
}

static inline void set_add(Set *set, int square) {
    set->words[word_of(square)] |= bit_of(square);
}

static inline void set_remove(Set *set, int square) {
    set->words[word_of(square)] &= ~bit_of(square);
}

static inline Set set_or(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline Set set_and(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline Set set_minus(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool set_any(Set set) {
    uint64_t any = 0;
    for (int i = 0; i < SET_WORDS; i++)
        any |= set.words[i];
    return any != 0;
}

static inline int set_count(Set set) {
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += count_bits(set.words[i]);
    return count;
}

// Removes and returns the first square of a set that is not empty.
static inline int set_pop(Set *set) {
    int i = 0;
    while (i < SET_WORDS - 1 && !set->words[i])
        i++;
    int square = i * 64 + __builtin_ctzll(set->words[i]);
    set->words[i] &= set->words[i] - 1;
    return square;
}

static inline int set_first(Set set) {
    return set_pop(&set);
}

static inline uint64_t set_hash(Set set, uint64_t salt) {
    for (int i = 0; i < SET_WORDS; i++)
        salt = scramble(salt ^ set.words[i]);
    return salt;
}

#endif
