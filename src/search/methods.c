#include "search/methods.h"

#include "base/numbers.h"
#include "rules/vanishing.h"
#include "rules/variant.h"
#include "search/lookahead.h"
#include "search/plain_estimate.h"
#include "search/plain_prover.h"
#include "search/potential.h"
#include "search/prover.h"
#include "search/swindle.h"
#include "search/ultimate_lookahead.h"
#include "search/ultimate_prover.h"
#include "search/ultimate_worth.h"
#include "search/vanishing_prover.h"

static const Methods PLAIN = {
    .prove = prove_plainly,
    .proof_percent = plain_proof_percent,
    .estimate = estimate_plainly,
    .rate_squares = rate_by_centrality,
    .swindle = swindle_by_replies,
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
         .swindle = swindle_by_weighing,
     }},
    {&VANISHING,
     {
         .prove = prove_vanishing,
         .proof_percent = vanishing_proof_percent,
         .estimate = estimate_plainly,
         .rate_squares = rate_by_centrality,
         .swindle = swindle_by_replies,
         .keeps_analysis = true,
     }},
    {&ULTIMATE,
     {
         .prove = prove_ultimate,
         .proof_percent = ultimate_proof_percent,
         .estimate = estimate_ultimate,
         .rate_squares = rate_ultimate_squares,
         .swindle = swindle_by_replies,
     }},
};

const Methods *methods_for(const Board *board) {
    for (int i = 0; i < COUNT_OF(ACCELERATED); i++)
        if (ACCELERATED[i].variant == variant_of(&board->rules))
            return &ACCELERATED[i].methods;
    return &PLAIN;
}
