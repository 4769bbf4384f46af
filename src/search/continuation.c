#include "search/continuation.h"

#include "search/resistance.h"

// Reaching the end matters more than reaching it by the shortest way. On a large board that may
// take for ever to find, so it gets a limit even where the budget has none.
enum { MEASURING_PERCENT = 15, LARGE_BOARD_MEASURING_WORK = 5000000 };

static int best_move(Engine *engine, const Board *board) {
    Solution solution = solve(engine, board);
    double deadline = budget_share(&engine->budget, MEASURING_PERCENT);
    uint64_t work_limit =
        engine_limit_work(engine, is_large(board) ? LARGE_BOARD_MEASURING_WORK : UINT64_MAX);
    if (solution.winner == other_mark(board->turn))
        solution.move = resist(engine, board, solution);
    else
        measure_plies(engine, board, &solution);
    engine->work_limit = work_limit;
    budget_restore(&engine->budget, deadline);
    return solution.move;
}

void find_continuation(Engine *engine, const Board *board, int first, Continuation *continuation) {
    *continuation = (Continuation){.winner = NO_MARK};
    Board played = *board;
    int count = 0;
    for (int move = first; !played.over || move != NO_SQUARE; move = NO_SQUARE) {
        if (move == NO_SQUARE)
            move = best_move(engine, &played);
        if (!board_place(&played, move))
            return;
        continuation->moves[count++] = (uint8_t)move;
    }
    continuation->count = count;
    continuation->winner = played.winner;
    continuation->proven = true;
}
