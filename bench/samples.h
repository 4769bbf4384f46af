// Reads the samples that bench/self_play.c prints.
#ifndef TTT_BENCH_SAMPLES_H
#define TTT_BENCH_SAMPLES_H

#include "rules/record.h"
#include "search/line/threat_map.h"

typedef struct {
    Record game;
    ThreatMap map; // of the game's last position
    int best;
    double chance; // that the side to move wins
} Sample;

// The next sample on standard input, valid until the next call, or NULL at the end. Passes over
// positions that the search never weighs, and exits at a line that is no sample.
const Sample *read_sample(void);

#endif
