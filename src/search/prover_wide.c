#define SET_WORDS 4
#include "search/prover/root.h"

Proof prove_wide(Engine *engine, const Board *board, Claim claim, int *move) {
    return prove_root(engine, board, claim, move);
}
