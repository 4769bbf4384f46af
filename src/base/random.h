// Chance: a source that the host supplies, and a seeded generator.
#ifndef TTT_BASE_RANDOM_H
#define TTT_BASE_RANDOM_H

#include <stdint.h>

// The host's random numbers. Each call of `next` gives a fresh one in [0, 1).
typedef struct {
    double (*next)(void *context);
    void *context;
} Chance;

// One of 0 to `count` - 1, from exactly one call of the source.
int chance_below(Chance chance, int count);

// SplitMix64 (Steele, Lea and Flood, 2014). Any state is a valid seed.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
int random_below(Random *random, int count);

// The result keeps a pointer to `random`.
Chance random_as_chance(Random *random);

// Spreads every input bit over the whole result.
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

#endif
