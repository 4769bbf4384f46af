#define SET_WORDS 1
#include "search/prover/root.h"

Proof prove(Engine *engine, const Board *board, Claim claim, int *move) {
    Proof proof;
    if (prove_if_it_fits(engine, board, claim, move, &proof))
        return proof;
    return engine->prove_larger ? engine->prove_larger(engine, board, claim, move) : UNDECIDED;
}
