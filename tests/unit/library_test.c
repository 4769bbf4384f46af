#include <pthread.h>

#include "support/check.h"
#include "tictactoe.h"

typedef struct {
    char game_memory[TTT_GAME_BYTES + 1], engine_memory[TTT_ENGINE_MIN_BYTES + 1];
    ttt_game *game;
    ttt_engine *engine;
    int draws;
} Objects;

static Objects objects[2];

// The memory is dirty and misaligned, as a caller's may be.
static Objects *make(int index) {
    Objects *made = memset(&objects[index], 0xa5, sizeof(Objects));
    assert_int_equal(ttt_game_init(&made->game, made->game_memory + 1, TTT_GAME_BYTES), TTT_OK);
    assert_int_equal(ttt_engine_init(&made->engine, made->engine_memory + 1, TTT_ENGINE_MIN_BYTES),
                     TTT_OK);
    made->draws = 0;
    return made;
}

TEST(a_game_is_set_up_played_and_undone) {
    ttt_game *game = make(0)->game;
    char text[TTT_POSITION_BYTES];
    int square;
    assert_int_equal(ttt_game_set_position(game, "XX../oo../....", 0, TTT_O_FIRST), TTT_OK);
    assert_true(ttt_game_width(game) == 4 && ttt_game_height(game) == 3 &&
                ttt_game_turn(game) == TTT_O);
    assert_int_equal(ttt_square_parse(game, " C2\r\n", &square), TTT_OK);
    assert_int_equal(ttt_game_play(game, 0), TTT_ERROR_TAKEN);
    assert_int_equal(ttt_game_play(game, square), TTT_OK);
    assert_true(ttt_game_result(game) == TTT_O_WINS && ttt_game_mark(game, 6) == TTT_O &&
                ttt_game_turn(game) == TTT_EMPTY);
    assert_int_equal(ttt_game_play(game, 2), TTT_ERROR_GAME_OVER);
    assert_int_equal(ttt_game_undo(game), TTT_OK);
    assert_int_equal(ttt_game_undo(game), TTT_ERROR_NO_MOVES);
    assert_int_equal(ttt_game_position(game, text, sizeof text), TTT_OK);
    assert_string_equal(text, "xx../oo../....");
}

TEST(a_record_or_bare_moves_set_a_game_whose_moves_can_be_undone) {
    ttt_game *game = make(0)->game;
    char text[TTT_POSITION_BYTES];
    assert_int_equal(ttt_game_set_position(game, "#classic/ttt2-3x3-3-o-xo2x4-c3", 0, 0), TTT_OK);
    assert_true(ttt_game_mark(game, 8) == TTT_O && ttt_game_undo(game) == TTT_OK);
    assert_int_equal(ttt_game_undo(game), TTT_ERROR_NO_MOVES);
    ttt_game_position(game, text, sizeof text);
    assert_string_equal(text, "xo./.x./...");

    ttt_game_start(game, 4, 3, 0, 0);
    assert_int_equal(ttt_game_set_position(game, "d1 a2", 0, TTT_O_FIRST), TTT_OK);
    ttt_game_position(game, text, sizeof text);
    assert_string_equal(text, "...o/x.../....");
    assert_int_equal(ttt_game_set_position(game, "h8", 0, 0), TTT_OK);
    assert_true(ttt_game_width(game) == 15 && ttt_game_mark(game, 112) == TTT_X);
}

TEST(errors_are_returned_and_change_nothing) {
    Objects *made = make(0);
    ttt_game *game = made->game;
    char small[2];
    int square;
    ttt_game_play(game, 4);
    assert_int_equal(ttt_game_start(game, 16, 3, 0, 0), TTT_ERROR_RULES);
    assert_contains(ttt_game_problem(game), "16x3");
    assert_int_equal(ttt_game_set_position(game, "xxx/ooo/...", 0, 0), TTT_ERROR_NOTATION);
    assert_contains(ttt_game_problem(game), "both X and O");
    assert_int_equal(ttt_game_start(game, 3, 3, 3, 64), TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_game_play(game, 9), TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_game_play(NULL, 0), TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_square_parse(game, "d1", &square), TTT_ERROR_NOTATION);
    assert_int_equal(ttt_square_name(game, 4, small, sizeof small), TTT_ERROR_MEMORY);
    assert_int_equal(ttt_game_init(&game, small, sizeof small), TTT_ERROR_MEMORY);
    assert_int_equal(ttt_engine_init(&made->engine, small, sizeof small), TTT_ERROR_MEMORY);
    assert_int_equal(ttt_choose_move(made->engine, game, (ttt_level)4, 10, 1, &square),
                     TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_game_mark(game, 4), TTT_X);
}

TEST(a_solver_out_of_time_does_not_guess) {
    Objects *made = make(0);
    ttt_result result;
    int square;
    ttt_game_start(made->game, 15, 15, 5, 0);
    assert_int_equal(ttt_solve(made->engine, made->game, 0, &result, &square), TTT_OK);
    assert_true(result == TTT_UNKNOWN && square == TTT_NO_SQUARE);
    ttt_game_start(made->game, 15, 15, 3, 0);
    assert_int_equal(ttt_solve(made->engine, made->game, TTT_NO_TIME_LIMIT, &result, &square),
                     TTT_OK);
    assert_int_equal(result, TTT_X_WINS);
}

static void *play_masters(void *context) {
    Objects *made = context;
    for (uint64_t seed = 0; seed < 5; seed++) {
        ttt_game_start(made->game, 4, 4, 0, 0);
        for (int square; ttt_choose_move(made->engine, made->game, TTT_MASTER, 1000000, seed,
                                         &square) == TTT_OK;)
            ttt_game_play(made->game, square);
        made->draws += ttt_game_result(made->game) == TTT_DRAW;
    }
    return NULL;
}

TEST(two_threads_work_on_separate_objects) {
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, play_masters, make(i)), 0);
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(objects[i].draws, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_set_up_played_and_undone),
        cmocka_unit_test(a_record_or_bare_moves_set_a_game_whose_moves_can_be_undone),
        cmocka_unit_test(errors_are_returned_and_change_nothing),
        cmocka_unit_test(a_solver_out_of_time_does_not_guess),
        cmocka_unit_test(two_threads_work_on_separate_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
