// Wins, losses and ties, and the latest finished games.
#ifndef TTT_SESSION_SCORE_H
#define TTT_SESSION_SCORE_H

#include "session/match.h"

enum { MAX_TALLIES = 100, MAX_RECENT = 20, MAX_COUNT = 999999999 };

typedef struct {
    Name name; // a player's name or mark; or a level's name, for the person's games against it
    int wins, losses, ties;
} Tally;

// Both lists have the latest first, and drop their last entry when full.
typedef struct {
    int tally_count;
    Tally tallies[MAX_TALLIES];
    int recent_count;
    Match recent[MAX_RECENT];
} Score;

void score_add(Score *score, const Match *finished);

// The name under which this side of the match is counted.
const char *tally_name(const Match *match, Mark mark);

// All zero if the name has not played.
const Tally *score_find(const Score *score, const char *name);

#endif
