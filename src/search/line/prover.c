#include "search/line/prover.h"

#include "search/line/threat_prover.h"

// Up to ENDING_SQUARES open squares a proof nearly always comes in time, and beyond NARROW_SQUARES
// only where there is a win by threats, most of which are found early. Misère has no lookahead to
// save the time for.
enum { ENDING_SQUARES = 25, SURE_PERCENT = 95, LIKELY_PERCENT = 60, UNLIKELY_PERCENT = 15 };

// The page asks for nothing but quick proofs, so its module need not carry the wide prover.
#ifdef __wasm__
enum { HAS_WIDE_PROVER = false };
#else
enum { HAS_WIDE_PROVER = true };
#endif

// Nobody knows beforehand which search will settle a claim, so they take ever longer turns. The
// threat prover has one for each count of quiet moves, and the exact prover has the last.
enum { EXACT_TURN = MOST_QUIET_MOVES + 1, TURNS, FIRST_TURN_WORK = 10000 };

static const uint8_t TURN_WEIGHTS[TURNS] = {12, 12, 16, 1};

static Proof prove_exactly(Engine *engine, const Board *board, Claim claim, int *move) {
    Proof proof;
    if (prove_narrow(engine, board, claim, move, &proof) || engine->quick_proofs_only ||
        !HAS_WIDE_PROVER)
        return proof;
    return prove_wide(engine, board, claim, move);
}

Proof prove_by_lines(Engine *engine, const Board *board, Claim claim, int *move) {
    if (board->rules.misere || !is_large(board))
        return prove_exactly(engine, board, claim, move);
    *move = NO_SQUARE;
    unsigned unfinished = (1U << TURNS) - 1;
    for (uint64_t work = FIRST_TURN_WORK; unfinished; work *= 2)
        for (int turn = 0; turn < TURNS; turn++) {
            if (!(unfinished >> turn & 1))
                continue;
            bool alone = unfinished == 1U << turn;
            uint64_t work_limit =
                engine_limit_work(engine, alone ? UINT64_MAX : work * TURN_WEIGHTS[turn]);
            Proof proof = turn == EXACT_TURN ? prove_exactly(engine, board, claim, move)
                                             : prove_by_threats(engine, board, claim, turn, move);
            if (!engine_must_stop(engine))
                unfinished &= ~(1U << turn);
            engine->work_limit = work_limit;
            if (proof != UNDECIDED || engine_must_stop(engine))
                return proof;
        }
    return UNDECIDED;
}

int line_proof_percent(const Board *board) {
    if (board->open <= ENDING_SQUARES)
        return SURE_PERCENT;
    return board->rules.misere || board->open <= NARROW_SQUARES ? LIKELY_PERCENT : UNLIKELY_PERCENT;
}
