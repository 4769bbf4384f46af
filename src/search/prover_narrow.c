#define SET_WORDS 1
#include "search/prover/root.h"

Proof prove_narrow(Engine *engine, const Board *board, Claim claim, int *move) {
    return prove_root(engine, board, claim, move);
}

Proof prove(Engine *engine, const Board *board, Claim claim, int *move) {
    bool narrow = rules_squares(&board->rules) <= NARROW_SQUARES;
    return (narrow ? prove_narrow : prove_wide)(engine, board, claim, move);
}
