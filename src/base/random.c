#include "base/random.h"

int chance_below(Chance chance, int count) {
    double share = chance.next(chance.context);
    // A source that strays from [0, 1) must not index out of bounds.
    if (!(share > 0))
        return 0;
    return share < 1 ? (int)(share * count) : count - 1;
}

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return scramble(random->state);
}

int random_below(Random *random, int count) {
    return (int)(((random_next(random) >> 32) * (uint64_t)count) >> 32);
}

static double next_share(void *random) {
    return (double)(uint32_t)(random_next(random) >> 32) / 4294967296.0;
}

Chance random_as_chance(Random *random) {
    return (Chance){next_share, random};
}
