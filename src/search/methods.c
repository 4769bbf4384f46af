#include "search/methods.h"

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "rules/variant.h"
#include "search/line/glance.h"
#include "search/line/lookahead.h"
#include "search/line/potential.h"
#include "search/line/prover.h"
#include "search/line/short_prover.h"
#include "search/line/swindle.h"
#include "search/plain/prover.h"
#include "search/ultimate/glance.h"
#include "search/ultimate/lookahead.h"
#include "search/ultimate/prover.h"
#include "search/vanishing/prover.h"

static const Methods PLAIN = {
    .prove = prove_plainly,
    .proof_percent = plain_proof_percent,
    .rate_squares = rate_by_centrality,
    .glance = glance_plainly,
};

static const struct {
    const Variant *variant;
    Methods methods;
} ACCELERATED[] = {
    {&LINE_GAME,
     {
         .prove = prove_by_lines,
         .proof_percent = line_proof_percent,
         .estimate = look_ahead,
         .rate_squares = rate_by_potential,
         .glance = glance_at_lines,
         .swindle = swindle_by_weighing,
         .prove_short = prove_short,
         .proves_leads = true,
     }},
    {&VANISHING,
     {
         .prove = prove_vanishing,
         .proof_percent = vanishing_proof_percent,
         .rate_squares = rate_by_centrality,
         .glance = glance_plainly,
         .keeps_analysis = true,
     }},
    {&ULTIMATE,
     {
         .prove = prove_ultimate,
         .proof_percent = ultimate_proof_percent,
         .estimate = estimate_ultimate,
         .rate_squares = rate_ultimate_squares,
         .glance = glance_at_ultimate,
     }},
};

const Methods *methods_for(const Board *board) {
    for (int i = 0; i < COUNT_OF(ACCELERATED); i++)
        if (ACCELERATED[i].variant == variant_of(&board->rules))
            return &ACCELERATED[i].methods;
    return &PLAIN;
}

Proof prove(Engine *engine, const Board *board, Claim claim, int *move) {
    return methods_for(board)->prove(engine, board, claim, move);
}

Proof prove_bounded(Engine *engine, const Board *board, Claim claim, int *move) {
    const Methods *methods = methods_for(board);
    if (is_large(board) && methods->prove_short && !board->rules.misere)
        return methods->prove_short(engine, board, claim, move);
    return prove(engine, board, claim, move);
}

Proof prove_after(Engine *engine, const Board *board, int square, Claim claim) {
    Board after = board_after(board, square);
    if (claim.plies < 1)
        return DISPROVED;
    if (after.over)
        return after.winner == claim.winner ? PROVED : DISPROVED;
    int reply;
    return prove(engine, &after, (Claim){claim.winner, claim.plies - 1}, &reply);
}

void rank_squares(const Board *board, Random *random, int blur, Ranking *ranking) {
    int worths[MAX_SQUARES] = {0};
    methods_for(board)->rate_squares(board, worths);
    rank_by_worth(board, worths, random, blur, ranking);
}

int most_promising(const Board *board) {
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    return ranking.count > 0 ? ranking.squares[0] : NO_SQUARE;
}
