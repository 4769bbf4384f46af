#include "library/objects.h"
#include "search/continuation.h"
#include "search/levels.h"
#include "search/solver.h"
#include "system/clock.h"

_Static_assert(sizeof(ttt_engine) + (size_t)2 * ALIGNMENT + ENGINE_MIN_BYTES <=
                   TTT_ENGINE_MIN_BYTES,
               "the public size is a promise");
_Static_assert(TTT_MASTER == NAMED_LEVELS - 1, "a ttt_level is an index of NAMED_LEVEL");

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

static Engine *begin_search(ttt_engine *engine, int time_ms) {
    engine->engine.budget =
        budget_of(system_clock(), time_ms == TTT_NO_TIME_LIMIT ? NO_TIME_LIMIT : time_ms);
    return &engine->engine;
}

static ttt_result result_of(Solution solution) {
    return solution.known ? result_for(solution.winner) : TTT_UNKNOWN;
}

ttt_error ttt_solve(ttt_engine *engine, const ttt_game *game, int time_ms, ttt_result *result,
                    int *square) {
    if (!engine || !game || !result || !square || time_ms < TTT_NO_TIME_LIMIT)
        return TTT_ERROR_ARGUMENT;
    Solution solution = solve(begin_search(engine, time_ms), &game->board);
    *result = result_of(solution);
    *square = solution.move == NO_SQUARE ? TTT_NO_SQUARE : solution.move;
    return TTT_OK;
}

ttt_error ttt_solve_moves(ttt_engine *engine, const ttt_game *game, int time_ms,
                          ttt_move_value *values, size_t capacity, int *count) {
    if (!engine || !game || !values || !count || time_ms < TTT_NO_TIME_LIMIT)
        return TTT_ERROR_ARGUMENT;
    int legal[MAX_SQUARES];
    if (!list_fits(board_legal_moves(&game->board, legal), capacity, count))
        return TTT_ERROR_MEMORY;
    Solution moves[MAX_SQUARES];
    int solved = solve_moves(begin_search(engine, time_ms), &game->board, moves);
    for (int i = 0; i < solved; i++)
        values[i] =
            (ttt_move_value){moves[i].move, result_of(moves[i]),
                             moves[i].plies == UNKNOWN_PLIES ? TTT_NO_PLIES : moves[i].plies};
    return TTT_OK;
}

ttt_error ttt_solve_continuation(ttt_engine *engine, const ttt_game *game, int time_ms,
                                 ttt_result *result, int *squares, size_t capacity, int *count) {
    if (!engine || !game || !result || !squares || !count || time_ms < TTT_NO_TIME_LIMIT)
        return TTT_ERROR_ARGUMENT;
    Continuation found;
    find_continuation(begin_search(engine, time_ms), &game->board, NO_SQUARE, &found);
    *result = found.proven ? result_for(found.winner) : TTT_UNKNOWN;
    return list_squares(found.moves, found.count, squares, capacity, count);
}

static ttt_error choose(ttt_engine *engine, const ttt_game *game, Level level, int time_ms,
                        uint64_t seed, int *square) {
    if (!engine || !game || !square || time_ms < 0)
        return TTT_ERROR_ARGUMENT;
    if (game->board.over)
        return TTT_ERROR_GAME_OVER;
    *square =
        level_move(begin_search(engine, time_ms), &game->board, level, &(Random){scramble(seed)});
    return TTT_OK;
}

ttt_error ttt_choose_move(ttt_engine *engine, const ttt_game *game, ttt_level level, int time_ms,
                          uint64_t seed, int *square) {
    if ((unsigned)level > TTT_MASTER)
        return TTT_ERROR_ARGUMENT;
    return choose(engine, game, NAMED_LEVEL[level], time_ms, seed, square);
}

ttt_error ttt_choose_move_at(ttt_engine *engine, const ttt_game *game, int strength, int time_ms,
                             uint64_t seed, int *square) {
    if (strength < LEVEL_WEAKEST || strength > LEVEL_MASTER)
        return TTT_ERROR_ARGUMENT;
    return choose(engine, game, strength, time_ms, seed, square);
}
