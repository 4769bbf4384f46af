// The positions that games between programs start from.
#ifndef TTT_BENCH_OPENINGS_H
#define TTT_BENCH_OPENINGS_H

#include "base/random.h"
#include "rules/record.h"

// On large boards, four marks scattered near the middle: too few to decide the game.
Record random_opening(const Rules *rules, Random *random);

// One to six marks in a patch that may lie anywhere. The board is at least 6 x 6.
Record scattered_opening(const Rules *rules, Random *random);

// Reads up to `capacity` records, one on each line. Returns how many, or 0 after printing why the
// file is of no use.
int read_openings(const char *path, Record openings[], int capacity);

#endif
