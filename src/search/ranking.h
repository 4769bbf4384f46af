// The legal moves in order of promise, found without search.
#ifndef TTT_SEARCH_RANKING_H
#define TTT_SEARCH_RANKING_H

#include "base/random.h"
#include "rules/board.h"

typedef struct {
    int count;
    int squares[MAX_SQUARES]; // best first
} Ranking;

// First the moves that complete a line, then those that block one, then the rest by worth, and
// then by nearness to the middle. In misère the order is the reverse.
//
// Each worth is first blurred by up to `blur` percent, and equal squares come in random order. With
// `random` NULL there is neither. `worths` is overwritten.
void rank_by_worth(const Board *board, int worths[MAX_SQUARES], Random *random, int blur,
                   Ranking *ranking);

// The same, but a line that can be completed counts only as far as `worths` says.
void rank_by_worth_alone(const Board *board, int worths[MAX_SQUARES], Random *random, int blur,
                         Ranking *ranking);

void ranking_drop(Ranking *ranking, int square);

// Moves one of its squares to the front.
void ranking_promote(Ranking *ranking, int square);

// A worth for any variant: the nearer the middle, the more.
void rate_by_centrality(const Board *board, int worths[MAX_SQUARES]);

#endif
