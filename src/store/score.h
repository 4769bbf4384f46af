// Wins, losses and ties. Nothing is ever added to a score: it is counted afresh from the results.
#ifndef TTT_STORE_SCORE_H
#define TTT_STORE_SCORE_H

#include "store/games.h"

// All that one tab's score is counted from.
typedef struct {
    const char *tab;
    const GameList *games;
    Stamp since; // the last reset, or 0
} Score;

typedef struct {
    Player player;
    Tally tally;
} ScoreRow;

static inline bool counts_since(Stamp when, Stamp since) {
    return since == 0 || when > since;
}

// The tally of whoever has this seat. That of the computer or a friend is the person's, reversed.
Tally score_of_seat(const Score *score, const Game *game, Mark mark);

// Fills in the first `most` rows, with those who have played most first. Returns how many rows the
// score has in all.
int score_rows(const Score *score, ScoreRow rows[], int most);

#endif
