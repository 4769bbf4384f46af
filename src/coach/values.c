#include "coach/values.h"

#include "base/numbers.h"
#include "search/solver.h"

// Each is a share of the budget that is left: for the short results of all moves, for one move's
// turn at a length, and for a longer result of one move.
enum { SHORT_PERCENT = 60, TURN_PERCENT = 5, LONG_PERCENT = 20 };

// On a large board the usual prover cannot disprove even a short claim.
static Proof decide_after(Engine *engine, const Board *board, int square, Claim claim) {
    const Methods *methods = methods_for(board);
    Board after = board_after(board, square);
    if (after.over || !is_large(board) || board->rules.misere || !methods->prove_short)
        return prove_after(engine, board, square, claim);
    return methods->prove_short(engine, &after, (Claim){claim.winner, claim.plies - 1}, &(int){0});
}

// Every move is tried at one length before any is tried at the next, so no hard move hides an easy
// one. A move that is left undecided drops out, so a length that is found is the shortest.
static void prove_by_length(Engine *engine, const Board *board, Ranking open, Value values[]) {
    for (int plies = 1; plies <= board_moves_left(board) && !engine_must_stop(engine); plies++) {
        Claim claim = claim_ending_at(board, plies);
        int kept = 0;
        for (int i = 0; i < open.count; i++) {
            int square = open.squares[i];
            double whole = budget_share(&engine->budget, greater(TURN_PERCENT, 100 / open.count));
            Proof proof = decide_after(engine, board, square, claim);
            budget_restore(&engine->budget, whole);
            if (proof == PROVED)
                values[square] = value_of(board, claim.winner, plies, true);
            else if (proof == DISPROVED)
                open.squares[kept++] = square;
        }
        open.count = kept;
    }
}

static void prove_long(Engine *engine, const Board *board, const Ranking *moves, Value values[]) {
    for (int i = 0; i < moves->count && !engine_must_stop(engine); i++) {
        int square = moves->squares[i];
        if (values[square].proven)
            continue;
        double whole = budget_share(&engine->budget, LONG_PERCENT);
        Solution solution = solve_move(engine, board, square);
        budget_restore(&engine->budget, whole);
        if (solution.known)
            values[square] = value_of(board, solution.winner, solution.plies, true);
    }
}

void prove_values(Engine *engine, const Board *board, Value values[MAX_SQUARES]) {
    Ranking moves;
    rank_squares(board, NULL, 0, &moves);
    __builtin_memset(values, 0, MAX_SQUARES * sizeof *values);
    engine->quick_proofs_only = true;
    double whole = budget_share(&engine->budget, SHORT_PERCENT);
    prove_by_length(engine, board, moves, values);
    budget_restore(&engine->budget, whole);
    prove_long(engine, board, &moves, values);
    engine->quick_proofs_only = false;
}
