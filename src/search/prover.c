#include "search/prover.h"

// Up to ENDING_SQUARES open squares a proof nearly always comes in time, and beyond NARROW_SQUARES
// hardly ever. Misère has no lookahead to save the time for.
enum { ENDING_SQUARES = 25, SURE_PERCENT = 95, LIKELY_PERCENT = 60, UNLIKELY_PERCENT = 5 };

// The page asks for nothing but quick proofs, so its module need not carry the wide prover.
#ifdef __wasm__
enum { HAS_WIDE_PROVER = false };
#else
enum { HAS_WIDE_PROVER = true };
#endif

Proof prove_by_lines(Engine *engine, const Board *board, Claim claim, int *move) {
    Proof proof;
    if (prove_narrow(engine, board, claim, move, &proof) || engine->quick_proofs_only ||
        !HAS_WIDE_PROVER)
        return proof;
    return prove_wide(engine, board, claim, move);
}

int line_proof_percent(const Board *board) {
    if (board->open <= ENDING_SQUARES)
        return SURE_PERCENT;
    return board->rules.misere || board->open <= NARROW_SQUARES ? LIKELY_PERCENT : UNLIKELY_PERCENT;
}
