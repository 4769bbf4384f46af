// The one kind of question that is answered exactly: can this side force a win, within so many
// plies?
#ifndef TTT_SEARCH_CLAIM_H
#define TTT_SEARCH_CLAIM_H

#include "rules/board.h"

enum { ANY_LENGTH = 1000 };

typedef struct {
    Mark winner;
    int plies; // or ANY_LENGTH
} Claim;

// UNDECIDED: the time ran out, or the position is too large for the engine.
typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

#endif
