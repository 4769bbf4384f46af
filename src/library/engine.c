#include "library/objects.h"
#include "search/levels.h"
#include "search/solver.h"
#include "system/clock.h"

_Static_assert(sizeof(ttt_engine) + (size_t)2 * ALIGNMENT + ENGINE_MIN_BYTES <=
                   TTT_ENGINE_MIN_BYTES,
               "the public size is a promise");
_Static_assert(TTT_MASTER == (int)LEVEL_MASTER, "levels are passed straight through");

ttt_error ttt_engine_init(ttt_engine **engine, void *memory, size_t bytes) {
    if (!engine || !memory)
        return TTT_ERROR_ARGUMENT;
    if (bytes < TTT_ENGINE_MIN_BYTES)
        return TTT_ERROR_MEMORY;
    char *start = memory;
    size_t used = padding_before(start);
    *engine = (void *)(start + used);
    used += sizeof(ttt_engine);
    used += padding_before(start + used);
    engine_init(&(*engine)->engine, start + used, bytes - used);
    return TTT_OK;
}

ttt_error ttt_solve(ttt_engine *engine, const ttt_game *game, int time_ms, ttt_result *result,
                    int *square) {
    if (!engine || !game || !result || !square || time_ms < TTT_NO_TIME_LIMIT)
        return TTT_ERROR_ARGUMENT;
    engine->engine.budget =
        budget_of(system_clock(), time_ms == TTT_NO_TIME_LIMIT ? NO_TIME_LIMIT : time_ms);
    Solution solution = solve(&engine->engine, &game->board);
    *result = solution.known ? result_for(solution.winner) : TTT_UNKNOWN;
    *square = solution.move == NO_SQUARE ? TTT_NO_SQUARE : solution.move;
    return TTT_OK;
}

ttt_error ttt_choose_move(ttt_engine *engine, const ttt_game *game, ttt_level level, int time_ms,
                          uint64_t seed, int *square) {
    if (!engine || !game || !square || time_ms < 0 || (unsigned)level > TTT_MASTER)
        return TTT_ERROR_ARGUMENT;
    if (game->board.over)
        return TTT_ERROR_GAME_OVER;
    engine->engine.budget = budget_of(system_clock(), time_ms);
    *square = level_move(&engine->engine, &game->board, (Level)level, &(Random){scramble(seed)});
    return TTT_OK;
}
