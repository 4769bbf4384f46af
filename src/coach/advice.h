// What the moves of a position are worth, for teaching: proven where the budget allows, and
// otherwise estimated for the few best.
#ifndef TTT_COACH_ADVICE_H
#define TTT_COACH_ADVICE_H

#include "rules/board.h"
#include "search/engine.h"

// The work that a hint gets, as budget_of_work counts it.
enum { HINT_WORK_MS = 500 };

// It may take up to this many times as much again to prove a win.
enum { PROVING_SHARES = 3 };

// For the side that makes the move, from worst to best. An estimated DRAWS says only that no
// forced result was found.
typedef enum { UNRATED, LOSES, DRAWS, WINS } Outlook;

// The same result, for the other side.
static inline uint8_t opposite_outlook(Outlook outlook) {
    return (uint8_t)(WINS + LOSES - outlook);
}

typedef struct {
    uint8_t outlook;
    uint8_t plies; // to the win or loss, that move included; 0 if not measured
    bool proven;
} Value;

typedef struct {
    int best;
    bool complete; // every move is proven
    int lead;      // how good the position looks to the side to move, as Estimate.worth
    Value values[MAX_SQUARES];
} Advice;

// What a result is worth to the side to move.
Value value_of(const Board *board, Mark winner, int plies, bool proven);

// The game must not be over. Where a win is likely, proving it may overrun the budget by up to
// `proving_ms`.
void advise(Engine *engine, const Board *board, int proving_ms, Advice *advice);

// Takes in what prove_values has found. The best move changes only if that overturns it.
void advice_add_proofs(Advice *advice, const Value proofs[MAX_SQUARES]);

#endif
