#include "cli/findings.h"

#include "search/resistance.h"

// Shares of the time left, so that one hard question does not cost the answers after it.
enum { FIRST_TRY_PERCENT = 50, MOVES_PERCENT = 70, PLIES_BEFORE_CONTINUATION_PERCENT = 30 };

// The position and its moves are searched apart, and the time may have sufficed for only one.
static void share_results(const Board *board, Findings *findings) {
    Solution *whole = &findings->whole;
    for (Solution *move = findings->moves; move < findings->moves + findings->count; move++) {
        if (!whole->known && move->winner == board->turn)
            *whole = (Solution){true, move->winner, move->move, UNKNOWN_PLIES};
        if (move->move == whole->move && (!move->known || whole->plies != UNKNOWN_PLIES))
            *move = *whole;
    }
}

static void solve_with_moves(Engine *engine, const Board *board, Findings *findings) {
    Budget *budget = &engine->budget;
    double deadline = budget_share(budget, FIRST_TRY_PERCENT);
    findings->whole = solve(engine, board);
    budget_restore(budget, deadline);

    budget_share(budget, MOVES_PERCENT);
    findings->count = solve_moves(engine, board, findings->moves);
    budget_restore(budget, deadline);
    share_results(board, findings);
    if (!findings->whole.known)
        findings->whole = solve(engine, board);

    budget_share(budget, findings->with_continuation ? PLIES_BEFORE_CONTINUATION_PERCENT : 100);
    measure_plies(engine, board, &findings->whole);
    budget_restore(budget, deadline);
}

static void continue_game(Engine *engine, const Board *board, Findings *findings) {
    // Until the distance is measured, the move keeps the result but may not be the best.
    Solution *whole = &findings->whole;
    bool settled = whole->winner == NO_MARK || whole->plies != UNKNOWN_PLIES;
    if (settled && !board->over && whole->winner == other_mark(board->turn))
        whole->move = resist(engine, board, *whole);
    find_continuation(engine, board, settled ? whole->move : NO_SQUARE, &findings->continuation);
    if (findings->continuation.count > 0)
        whole->move = findings->continuation.moves[0];
}

void investigate(Engine *engine, const Board *board, Findings *findings) {
    if (findings->with_moves)
        solve_with_moves(engine, board, findings);
    else
        findings->whole = solve(engine, board);
    if (findings->with_continuation && findings->whole.known)
        continue_game(engine, board, findings);
    share_results(board, findings);
    findings->nodes = engine->budget.nodes;
}
