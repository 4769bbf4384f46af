#define SET_WORDS 1
#include "search/line/prover/root.template.h"

bool prove_narrow(Engine *engine, const Board *board, Claim claim, int *move, Proof *proof) {
    return prove_if_it_fits(engine, board, claim, move, proof);
}
