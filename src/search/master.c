#include "search/master.h"

#include "search/solver.h"
#include "search/swindle.h"

enum { BLUR_PERCENT = 10 };

// Whether the first move is a block, such that after any other the opponent wins on its square.
static bool first_is_forced(const Board *board, const Ranking *ranking) {
    for (int i = 1; i < ranking->count; i++) {
        Board next = board_after(board, ranking->squares[i]);
        if (board_winner_if(&next, ranking->squares[0], next.turn) != next.turn)
            return false;
    }
    return true;
}

static int best_proven_move(Engine *engine, const Board *board, const Ranking *ranking,
                            Solution solution) {
    if (solution.winner == NO_MARK) {
        int move = swindle(engine, board, ranking);
        return move == NO_SQUARE ? solution.move : move;
    }
    measure_plies(engine, board, &solution);
    if (solution.plies == UNKNOWN_PLIES)
        return solution.move;
    // Of the moves that win as fast, or lose as slowly, the first in the ranking.
    bool winning = solution.winner == board->turn;
    Claim claim = {solution.winner, winning ? solution.plies : solution.plies - 2};
    for (int i = 0; i < ranking->count && !engine->budget.spent; i++)
        if (prove_after(engine, board, ranking->squares[i], claim) ==
            (winning ? PROVED : DISPROVED))
            return ranking->squares[i];
    return solution.move;
}

static Opinion search(Engine *engine, const Board *board, Random *random, bool only_move) {
    Ranking ranking;
    rank_squares(board, random, BLUR_PERCENT, &ranking);
    double deadline = budget_share(&engine->budget, methods_for(board)->proof_percent(board));
    Solution solution = solve(engine, board);
    budget_restore(&engine->budget, deadline);
    if (solution.known)
        return (Opinion){best_proven_move(engine, board, &ranking, solution), true,
                         solution.winner};
    if (first_is_forced(board, &ranking)) {
        if (only_move)
            return (Opinion){ranking.squares[0], false, NO_MARK};
        ranking.count = 1;
    }
    Estimate estimate = estimate_move(engine, board, &ranking);
    return (Opinion){estimate.move, false, estimate.winner,
                     estimate.winner == NO_MARK ? estimate.worth : 0};
}

static Opinion consider(Engine *engine, const Board *board, Random *random, bool only_move) {
    engine->quick_proofs_only = true;
    Opinion opinion = search(engine, board, random, only_move);
    engine->quick_proofs_only = false;
    return opinion;
}

int master_move(Engine *engine, const Board *board, Random *random) {
    return consider(engine, board, random, true).move;
}

Opinion master_opinion(Engine *engine, const Board *board, Random *random) {
    return consider(engine, board, random, false);
}
