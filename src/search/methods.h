// How a variant is searched. The plain methods know only board.h, and serve every variant. Faster
// ones assume more, and serve the variants that methods.c lists for them.
#ifndef TTT_SEARCH_METHODS_H
#define TTT_SEARCH_METHODS_H

#include "search/engine.h"
#include "search/ranking.h"

typedef struct {
    int move;
    Mark winner; // NO_MARK unless it found a forced win
    int plies;   // the length of that win
    int worth;   // how good the move looks, in appraisal.h's WORTH_UNITs; 0 if it cannot say
} Estimate;

// The game must not be over for any of these but `rate_squares`.
typedef struct {
    // Decides a claim exactly. If the answer favours the side to move, `move` gets a square that
    // keeps it so. Otherwise it gets NO_SQUARE.
    Proof (*prove)(Engine *engine, const Board *board, Claim claim, int *move);
    // The percentage of its time that a player does well to spend on trying for a proof.
    int (*proof_percent)(const Board *board);
    // Picks among `choices`, of which there is at least one, where no proof was found. Uses the
    // whole budget unless the choice is clear sooner.
    Estimate (*estimate)(Engine *engine, const Board *board, const Ranking *choices);
    // Gives each square a worth to the side to move, from 0 to 2^21. They are 0 to begin with.
    void (*rate_squares)(const Board *board, int worths[MAX_SQUARES]);
    // In a drawn position, the drawing move that gives the opponent most ways to go wrong. Of equal
    // moves it takes the earliest in `ranking`. NO_SQUARE if time ran out before any.
    int (*swindle)(Engine *engine, const Board *board, const Ranking *ranking);
    // Whether `prove` leaves an analysis of the whole game in the engine, which is the same every
    // time and so worth keeping from one question to the next.
    bool keeps_analysis;
} Methods;

const Methods *methods_for(const Board *board);

#endif
