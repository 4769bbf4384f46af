#include "search/methods.h"

#include "base/numbers.h"
#include "rules/vanishing.h"
#include "rules/variant.h"
#include "search/line/lookahead.h"
#include "search/line/potential.h"
#include "search/line/prover.h"
#include "search/line/swindle.h"
#include "search/plain/estimate.h"
#include "search/plain/prover.h"
#include "search/ultimate/lookahead.h"
#include "search/ultimate/prover.h"
#include "search/ultimate/worth.h"
#include "search/vanishing/prover.h"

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
