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

// A game that ends in a line after this many plies is won by its last mover, or in misère by the
// other side. This is the claim that that side can force it.
static inline Claim claim_ending_at(const Board *board, int plies) {
    bool mover_wins = (plies % 2 == 1) != board->rules.misere;
    return (Claim){mover_wins ? board->turn : other_mark(board->turn), plies};
}

// UNDECIDED: the time ran out, or the position is too large for the engine.
typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

#endif
