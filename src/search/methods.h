// How a variant is searched. The plain methods know only board.h, and serve every variant. Faster
// ones assume more, and serve the variants that methods.c lists for them.
#ifndef TTT_SEARCH_METHODS_H
#define TTT_SEARCH_METHODS_H

#include "search/attention.h"
#include "search/estimate.h"

// The game must not be over for any of these but `rate_squares`.
typedef struct {
    // Decides a claim exactly. If the answer favours the side to move, `move` gets a square that
    // keeps it so. Otherwise it gets NO_SQUARE.
    Proof (*prove)(Engine *engine, const Board *board, Claim claim, int *move);
    // The percentage of its time that a player does well to spend on trying for a proof.
    int (*proof_percent)(const Board *board);
    // Gives each square a worth to the side to move, from 0 to 2^21. They are 0 to begin with.
    void (*rate_squares)(const Board *board, int worths[MAX_SQUARES]);
    // The same as a fallible player sees them, which includes the blocks that it notices.
    void (*glance)(const Board *board, Attention attention, int worths[MAX_SQUARES]);

    // The rest are optional. This one takes the place of estimate_move's own search.
    Estimate (*estimate)(Engine *engine, const Board *board, const Ranking *choices);
    // Likewise for `swindle`, to which it can leave a position by returning NO_SQUARE.
    int (*swindle)(Engine *engine, const Board *board, const Ranking *ranking);
    // For puzzles and values on a large board, where `prove` can seldom disprove even a short win.
    Proof (*prove_short)(Engine *engine, const Board *board, Claim claim, int *move);
    // Whether `prove` leaves an analysis of the whole game in the engine, which is the same every
    // time and so worth keeping from one question to the next.
    bool keeps_analysis;
    // Whether `prove` often finds a win where `estimate` sees only a lead.
    bool proves_leads;
} Methods;

const Methods *methods_for(const Board *board);

// Methods.prove, by the method that serves the board's variant.
Proof prove(Engine *engine, const Board *board, Claim claim, int *move);

// The same for a claim of a few plies, by the method that is best at disproving one.
Proof prove_bounded(Engine *engine, const Board *board, Claim claim, int *move);

// `prove` for the position after a move, which may end the game. The claim counts that move.
Proof prove_after(Engine *engine, const Board *board, int square, Claim claim);

// rank_by_worth, with the worths that the board's variant gives.
void rank_squares(const Board *board, Random *random, int blur, Ranking *ranking);

// NO_SQUARE if the game is over.
int most_promising(const Board *board);

#endif
