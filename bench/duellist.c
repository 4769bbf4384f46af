#include "duellist.h"

#include "search/methods.h"

Estimate duellist_move(const Board *board, double work_ms) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Engine engine;
    engine_init(&engine, memory, sizeof memory);
    engine.budget = budget_of_work(work_ms, (Clock){0}, NO_TIME_LIMIT);
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    return estimate_move(&engine, board, &ranking);
}
