// What the moves of a position are worth, for teaching: proven where time allows, and otherwise
// estimated for the few best.
#ifndef TTT_COACH_ADVICE_H
#define TTT_COACH_ADVICE_H

#include "rules/board.h"
#include "search/engine.h"

// For the side that makes the move, from worst to best. An estimated DRAWS says only that no
// forced result was found.
typedef enum { UNRATED, LOSES, DRAWS, WINS } Outlook;

typedef struct {
    uint8_t outlook;
    uint8_t plies; // to the win or loss, that move included; 0 if not measured
    bool proven;
} Value;

typedef struct {
    int best;      // NO_SQUARE if there was no move to choose from
    bool complete; // every move that was considered is proven
    Value values[MAX_SQUARES];
} Advice;

// What a result is worth to the side to move.
Value value_of(const Board *board, Mark winner, int plies, bool proven);

// The game must not be over.
void advise(Engine *engine, const Board *board, Advice *advice);

// The same with one move left out, and with no effort spent on any but the best.
void advise_alternative(Engine *engine, const Board *board, int played, Advice *advice);

#endif
