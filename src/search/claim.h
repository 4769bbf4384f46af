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

// On a large board a win can often be proved, but a false claim can seldom be disproved.
static inline bool is_large(const Board *board) {
    enum { MOST_SMALL_SQUARES = 64 };
    return rules_squares(&board->rules) > MOST_SMALL_SQUARES;
}

// UNDECIDED: the time ran out, or the position is too large for the engine.
typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

#endif
