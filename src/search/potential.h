// A quick ranking of the open squares, by the lines through each that can still be completed.
#ifndef TTT_SEARCH_POTENTIAL_H
#define TTT_SEARCH_POTENTIAL_H

#include "base/random.h"
#include "rules/board.h"

typedef struct {
    int count;
    int squares[MAX_SQUARES]; // best first
} Ranking;

// Each square's worth is first blurred by up to `blur` percent, and equal squares come in random
// order. With `random` NULL there is neither.
void rank_squares(const Board *board, Random *random, int blur, Ranking *ranking);

int most_promising(const Board *board);

#endif
