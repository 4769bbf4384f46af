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

    ttt_game_start(game, 3, 3, 0, 0);
    assert_int_equal(ttt_game_set_position(game, "e3 e7 e2 e4 e1", 0, 0), TTT_OK);
    assert_int_equal(ttt_game_width(game), 9);
    assert_string_equal(ttt_game_assumption(game), "The rules were assumed: the ultimate game.");
    assert_string_equal(ttt_game_problem(game), "");
    ttt_game_set_position(game, "p,q,r,s,t,u,v,w,y\nx,o,,,x,,,,", 0, 0);
    assert_contains(ttt_game_assumption(game), "in reading order.");
    assert_int_equal(ttt_game_set_position(game, "(;GM[4];B[hh])", 0, 0), TTT_OK);
    assert_string_equal(ttt_game_assumption(game), "");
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

TEST(each_move_has_its_value_and_distance) {
    Objects *made = make(0);
    ttt_move_value values[TTT_LIST_CAPACITY];
    const ttt_move_value expected[] = {{2, TTT_X_WINS, 1},
                                       {5, TTT_DRAW, TTT_NO_PLIES},
                                       {6, TTT_O_WINS, 2},
                                       {7, TTT_O_WINS, 2},
                                       {8, TTT_O_WINS, 2}};
    int count;
    ttt_game_set_position(made->game, "xx./oo./...", 0, 0);
    assert_int_equal(
        ttt_solve_moves(made->engine, made->game, TTT_NO_TIME_LIMIT, values, 5, &count), TTT_OK);
    assert_int_equal(count, 5);
    assert_memory_equal(values, expected, sizeof expected);

    ttt_game_play(made->game, 2);
    assert_int_equal(ttt_solve_moves(made->engine, made->game, 0, values, 0, &count), TTT_OK);
    assert_int_equal(count, 0);

    ttt_game_start(made->game, 15, 15, 0, 0);
    assert_int_equal(
        ttt_solve_moves(made->engine, made->game, 0, values, TTT_LIST_CAPACITY, &count), TTT_OK);
    assert_true(count == 225 && values[224].square == 224 && values[224].result == TTT_UNKNOWN &&
                values[224].plies == TTT_NO_PLIES);
}

TEST(the_continuation_plays_out_to_its_result) {
    static const struct {
        const char *position;
        ttt_result result;
        int count;
    } cases[] = {{".../.../...", TTT_DRAW, 9},
                 {"xo./.../...", TTT_X_WINS, 5},
                 {"xo./.x./...", TTT_X_WINS, 4},
                 {"xxx/oo./...", TTT_X_WINS, 0}};
    Objects *made = make(0);
    ttt_result result;
    int squares[TTT_LIST_CAPACITY], count;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ttt_game_set_position(made->game, cases[i].position, 0, 0);
        assert_int_equal(ttt_solve_continuation(made->engine, made->game, TTT_NO_TIME_LIMIT,
                                                &result, squares, TTT_LIST_CAPACITY, &count),
                         TTT_OK);
        assert_true(result == cases[i].result && count == cases[i].count);
        for (int ply = 0; ply < count; ply++)
            assert_int_equal(ttt_game_play(made->game, squares[ply]), TTT_OK);
        assert_int_equal(ttt_game_result(made->game), result);
    }
    ttt_game_start(made->game, 15, 15, 0, 0);
    assert_int_equal(ttt_solve_continuation(made->engine, made->game, 0, &result, squares,
                                            TTT_LIST_CAPACITY, &count),
                     TTT_OK);
    assert_true(result == TTT_UNKNOWN && count == 0);
}

static void assert_winning_squares(const char *position, unsigned flags, const char *expected) {
    ttt_game *game = make(0)->game;
    int squares[TTT_LIST_CAPACITY], count;
    char digits[10] = "";
    assert_int_equal(ttt_game_set_position(game, position, 0, flags), TTT_OK);
    assert_int_equal(ttt_game_winning_squares(game, squares, 9, &count), TTT_OK);
    for (int i = 0; i < count; i++)
        digits[i] = (char)('0' + squares[i]);
    assert_string_equal(digits, expected);
}

TEST(the_winning_squares_are_those_of_every_line) {
    assert_winning_squares("xxx/xoo/xoo", 0, "01236");
    assert_winning_squares("c1 a1 b2 b1 a3", 0, "246");
    assert_winning_squares("xxx/oo./...", TTT_MISERE, "012");
    assert_winning_squares("xx./oo./...", 0, "");
    assert_winning_squares("xox/xox/oxo", 0, "");
}

TEST(a_record_is_written_as_it_is_read) {
    ttt_game *game = make(0)->game, *copy = make(1)->game;
    char record[TTT_RECORD_BYTES], again[TTT_RECORD_BYTES];
    ttt_game_start(game, 4, 3, 0, TTT_MISERE | TTT_O_FIRST);
    ttt_game_play(game, 5);
    assert_int_equal(ttt_game_record(game, record, sizeof record), TTT_OK);
    assert_string_equal(record, "ttt1-4x3-3-misere-o-b2");

    ttt_game_set_position(game, "xo./.x./...", 0, 0);
    ttt_game_play(game, 8);
    ttt_game_record(game, record, sizeof record);
    assert_string_equal(record, "ttt2-3x3-3-o-xo2x4-c3");

    // The longest game: a chequerboard, with its two long diagonals broken in the first row.
    static const int first_row[15] = {1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 13};
    ttt_game_start(game, 15, 15, 15, 0);
    for (int square = 0; square < 225; square++)
        assert_int_equal(ttt_game_play(game, square < 15 ? first_row[square] : square), TTT_OK);
    assert_int_equal(ttt_game_record(game, record, sizeof record), TTT_OK);
    assert_int_equal(ttt_game_set_position(copy, record, 0, 0), TTT_OK);
    assert_int_equal(ttt_game_record(copy, again, sizeof again), TTT_OK);
    assert_string_equal(again, record);
    assert_int_equal(ttt_game_result(copy), TTT_DRAW);
}

TEST(a_buffer_that_is_too_small_gets_no_part_of_the_answer) {
    Objects *made = make(0);
    ttt_game *game = made->game;
    ttt_move_value values[8] = {{-7}};
    ttt_result result;
    int squares[2] = {-7}, count;
    char record[sizeof "ttt1-3x3-3-x" - 1];
    assert_int_equal(ttt_game_record(game, record, sizeof record), TTT_ERROR_MEMORY);
    assert_string_equal(record, "");
    assert_int_equal(ttt_solve_moves(made->engine, game, 0, values, 8, &count), TTT_ERROR_MEMORY);
    assert_true(count == 9 && values[0].square == -7);
    ttt_game_set_position(game, "xo./.../...", 0, 0);
    assert_int_equal(
        ttt_solve_continuation(made->engine, game, TTT_NO_TIME_LIMIT, &result, squares, 2, &count),
        TTT_ERROR_MEMORY);
    assert_true(count == 5 && squares[0] == -7);
    ttt_game_set_position(game, "xxx/oo./...", 0, 0);
    assert_int_equal(ttt_game_winning_squares(game, squares, 2, &count), TTT_ERROR_MEMORY);
    assert_true(count == 3 && squares[0] == -7);

    assert_int_equal(ttt_game_record(game, NULL, 99), TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_game_winning_squares(game, squares, 2, NULL), TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_solve_moves(made->engine, game, -2, values, 8, &count),
                     TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_solve_continuation(made->engine, game, 0, NULL, squares, 2, &count),
                     TTT_ERROR_ARGUMENT);
}

static ttt_error play_named(ttt_game *game, const char *name) {
    int square;
    assert_int_equal(ttt_square_parse(game, name, &square), TTT_OK);
    return ttt_game_play(game, square);
}

TEST(a_mark_vanishes_and_undo_brings_it_back) {
    Objects *made = make(0);
    ttt_game *game = made->game;
    char text[TTT_RECORD_BYTES];
    ttt_result result;
    int square;
    assert_int_equal(ttt_game_start(game, 3, 3, 0, TTT_VANISHING), TTT_OK);
    assert_int_equal(ttt_game_set_position(game, "a1 a2 b1 b2 c3 a3", 0, TTT_VANISHING), TTT_OK);
    assert_int_equal(play_named(game, "a1"), TTT_ERROR_TAKEN);
    assert_int_equal(play_named(game, "c1"), TTT_OK);
    ttt_game_position(game, text, sizeof text);
    assert_string_equal(text, ".xx/oo./o.x");
    assert_int_equal(ttt_game_result(game), TTT_UNKNOWN);
    ttt_game_record(game, text, sizeof text);
    assert_string_equal(text, "ttt1-3x3-3-vanishing-x-a1-a2-b1-b2-c3-a3-c1");

    assert_int_equal(ttt_game_undo(game), TTT_OK);
    ttt_game_position(game, text, sizeof text);
    assert_string_equal(text, "xx./oo./o.x");
    ttt_game_undo(game);
    assert_int_equal(ttt_solve(made->engine, game, TTT_NO_TIME_LIMIT, &result, &square), TTT_OK);
    assert_int_equal(result, TTT_O_WINS);
}

TEST(ultimate_tells_a_square_out_of_play_from_a_taken_one) {
    Objects *made = make(0);
    ttt_game *game = made->game;
    ttt_move_value values[8];
    int count;
    assert_int_equal(ttt_game_start(game, 9, 9, 0, TTT_ULTIMATE | TTT_O_FIRST), TTT_OK);
    assert_int_equal(play_named(game, "e5"), TTT_OK);
    assert_int_equal(ttt_game_mark(game, 40), TTT_O);
    assert_int_equal(play_named(game, "e5"), TTT_ERROR_TAKEN);
    assert_int_equal(play_named(game, "a1"), TTT_ERROR_NOT_IN_PLAY);
    assert_contains(ttt_error_text(TTT_ERROR_NOT_IN_PLAY), "not in play");
    assert_int_equal(ttt_solve_moves(made->engine, game, 0, values, 8, &count), TTT_OK);
    assert_true(count == 8 && values[0].square == 30 && values[7].square == 50);
    ttt_game_undo(game);
    assert_int_equal(play_named(game, "a1"), TTT_OK);

    // X wins the top left, centre and bottom right boards.
    int squares[3];
    assert_int_equal(
        ttt_game_set_position(
            game, "ttt1-9x9-3-ultimate-x-g8-b5-e4-e2-e6-f9-g9-a7-b1-d1-c1-h2-e5-e8-a1-d7-g7", 0, 0),
        TTT_OK);
    assert_int_equal(ttt_game_result(game), TTT_X_WINS);
    assert_int_equal(ttt_game_winning_squares(game, squares, 3, &count), TTT_OK);
    assert_memory_equal(squares, ((int[]){10, 40, 70}), sizeof squares);
}

TEST(a_variant_has_one_board_and_takes_no_position) {
    ttt_game *game = make(0)->game;
    assert_int_equal(ttt_game_start(game, 3, 3, 0, TTT_ULTIMATE), TTT_ERROR_RULES);
    assert_contains(ttt_game_problem(game), "only on a 9x9 board");
    assert_int_equal(ttt_game_start(game, 3, 3, 0, TTT_VANISHING | TTT_MISERE), TTT_ERROR_RULES);
    assert_int_equal(ttt_game_start(game, 3, 3, 0, TTT_VANISHING | TTT_ULTIMATE),
                     TTT_ERROR_ARGUMENT);
    assert_int_equal(ttt_game_set_position(game, "xo./.x./...", 0, TTT_ULTIMATE),
                     TTT_ERROR_NOTATION);
    assert_contains(ttt_game_problem(game), "whole state");
    assert_int_equal(ttt_game_set_position(game, "d4", 0, TTT_VANISHING), TTT_ERROR_NOTATION);
    assert_contains(ttt_game_problem(game), "off the board");
    assert_int_equal(ttt_game_set_position(game, "e5 e4", 0, TTT_ULTIMATE), TTT_OK);
    assert_int_equal(ttt_game_width(game), 9);
}

TEST(the_legal_moves_are_listed_without_an_engine) {
    ttt_game *game = make(0)->game;
    int squares[TTT_LIST_CAPACITY] = {-1}, count;
    ttt_game_set_position(game, "e5", 0, TTT_ULTIMATE);
    assert_int_equal(ttt_game_legal_moves(game, squares, 7, &count), TTT_ERROR_MEMORY);
    assert_true(count == 8 && squares[0] == -1);
    assert_int_equal(ttt_game_legal_moves(game, squares, 8, &count), TTT_OK);
    assert_memory_equal(squares, ((int[]){30, 31, 32, 39, 41, 48, 49, 50}), 8 * sizeof(int));
    ttt_game_set_position(game, "xxx/oo./...", 0, 0);
    assert_int_equal(ttt_game_legal_moves(game, squares, 0, &count), TTT_OK);
    assert_int_equal(count, 0);
    assert_int_equal(ttt_game_legal_moves(game, NULL, 9, &count), TTT_ERROR_ARGUMENT);
}

TEST(a_named_level_is_a_strength_and_needs_no_time) {
    Objects *made = make(0);
    int named, numbered;
    ttt_game_set_position(made->game, "ttt1-15x15-5-x-h8-i9-h7", 0, 0);
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt_choose_move(made->engine, made->game, seed % 2 ? TTT_EASY : TTT_HARD, 99, seed, &named);
        assert_int_equal(ttt_choose_move_at(made->engine, made->game,
                                            seed % 2 ? LEVEL_EASY : LEVEL_HARD, 0, seed, &numbered),
                         TTT_OK);
        assert_int_equal(numbered, named);
    }
    for (int strength = 0; strength <= 21; strength += 21)
        assert_int_equal(ttt_choose_move_at(made->engine, made->game, strength, 9, 1, &numbered),
                         TTT_ERROR_ARGUMENT);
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
        cmocka_unit_test(each_move_has_its_value_and_distance),
        cmocka_unit_test(the_continuation_plays_out_to_its_result),
        cmocka_unit_test(the_winning_squares_are_those_of_every_line),
        cmocka_unit_test(a_record_is_written_as_it_is_read),
        cmocka_unit_test(a_buffer_that_is_too_small_gets_no_part_of_the_answer),
        cmocka_unit_test(a_mark_vanishes_and_undo_brings_it_back),
        cmocka_unit_test(ultimate_tells_a_square_out_of_play_from_a_taken_one),
        cmocka_unit_test(a_variant_has_one_board_and_takes_no_position),
        cmocka_unit_test(the_legal_moves_are_listed_without_an_engine),
        cmocka_unit_test(a_named_level_is_a_strength_and_needs_no_time),
        cmocka_unit_test(two_threads_work_on_separate_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
