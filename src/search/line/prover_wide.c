#define SET_WORDS 4
#include "search/line/prover/root.template.h"

Proof prove_wide(Engine *engine, const Board *board, Claim claim, int *move) {
    Proof proof;
    return prove_if_it_fits(engine, board, claim, move, &proof) ? proof : UNDECIDED;
}
