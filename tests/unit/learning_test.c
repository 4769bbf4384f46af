// Hints, move values, reviews and undo.
#include "app/jobs/thinking.h"
#include "play/game/starting.h"
#include "play/review.h"
#include "support/minimax.h"
#include "support/seen.h"

static Window *window;

static void begin(const char *tab, Rules rules, const char *moves) {
    window = first_visit();
    act(window, "tab", tab);
    start_with_rules(playing(&window->app), &rules);
    act(window, "start", "");
    play_all(window, moves);
}

static const char *lesson(void) {
    finish_jobs(window);
    return seen(window, "status.lesson");
}

static Value value_at(int square) {
    return shown_play(&window->app)->analysis.advice.values[square];
}

TEST(hints_give_the_reason_that_the_position_shows) {
    static const struct {
        Rules rules;
        const char *moves, *hint;
    } cases[] = {
        {{3, 3, 3, 0}, "a2 a1 c2", "Hint: b2 blocks X's row"},
        {{3, 3, 3, 0}, "a1 b1 a2 b2", "Hint: a3 completes X's column"},
        {{3, 3, 3, 0}, "a1", "Hint: b2 is the only move that holds the draw"},
        {{3, 3, 3, 0}, "a1 b1 b2 c3", "makes two threats"},
        {{3, 3, 3, 0}, "a1 b1", "makes a threat. It wins in 3 moves."},
        {{3, 3, 3, 0}, "", "Hint: b2 lies on 4 open lines. It holds the draw."},
        {{3, 3, 3, 1}, "", "Hint: b2 is the only move that holds the draw"},
        {{4, 4, 3, 0}, "b2", "every move loses"},
        {{3, 3, 3, 0}, "a1 c3 c1 b1 a3", "is the best try, though every move loses"},
        {{3, 3, 3, 0}, "a1 c3 b2", "makes a threat. It holds the draw."},
        {{15, 15, 3, 0}, "h8", "every move loses"},
        {{15, 15, 5, 0}, "h8 h9 i8 i9 j8", "blocks X's open three"},
        {{15, 15, 5, 0}, "h8 a1 i8 c1 j8 a15", "makes two threats"},
        {{15, 15, 5, 0}, "h8 h9", "(an estimate)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin("classic", cases[i].rules, cases[i].moves);
        act(window, "hint", "");
        assert_contains(lesson(), cases[i].hint);
    }
}

TEST(large_boards_rate_only_the_few_best_as_estimates) {
    begin("classic", (Rules){15, 15, 5, false}, "h8 h9");
    act(window, "show-values", "true");
    finish_jobs(window);
    int rated = 0;
    for (int square = 0; square < MAX_SQUARES; square++) {
        rated += value_at(square).outlook != UNRATED;
        assert_false(value_at(square).proven);
    }
    assert_int_equal(rated, 3);
}

static void check_values(void) {
    finish_jobs(window);
    for (int square = 0; square < 12; square++) {
        if (!board_can_place(board_in(window), square))
            continue;
        Value value = value_at(square);
        Truth truth = minimax_move(board_in(window), square);
        assert_true(value.proven);
        assert_int_equal(value.outlook, truth_outlook(board_in(window), truth));
        assert_int_equal(value.plies, truth.plies);
    }
}

TEST(values_and_reviews_match_minimax) {
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        begin("classic", (Rules){3, 3, 3, round % 2}, "");
        minimax_begin(board_in(window));
        act(window, "show-values", "true");
        for (; !board_in(window)->over;
             try_number(window, "place", random_move(board_in(window), random_as_chance(&random))))
            check_values();
        act(window, "review", "");
        finish_jobs(window);
        const Record *game = &game_in(window)->record;
        const Verdicts *verdicts = &((Review *)top_state(shown_play(&window->app)))->verdicts;
        for (int index = 0; index < game->count; index++) {
            Board board;
            record_board(game, index, &board);
            Mark best = minimax(&board).winner;
            bool changed = minimax_move(&board, game->moves[index]).winner != best;
            assert_int_equal(verdicts_is_mistake(verdicts, index), changed);
            if (changed)
                assert_int_equal(minimax_move(&board, verdicts->of[index].square).winner, best);
        }
    }
}

TEST(a_review_opens_on_the_losing_move_and_outlasts_attract_mode) {
    begin("hotseat", STANDARD_RULES, "a1 c3 c1 b1 a3 a2 b2");
    assert_seen(window, "status.offer", "See why Player 2 lost");
    act(window, "review", "");
    wait_ms(window, 5000);
    assert_string_equal(
        lesson(), "Player 2 played c3, which loses; b2 draws. "
                  "c3 lets X force a win, with two threats at a3. The attack begins with c1.");
    assert_seen(window, "board.suggested", "4");
    act(window, "try-again", "");
    assert_seen(window, "status.headline", "Player 2 (O) to move");
    assert_seen(window, "board.marks", "x........");
}

TEST(a_large_review_finds_the_unblocked_three_and_can_be_stopped) {
    begin("classic", (Rules){15, 15, 5, false}, "h8 i9 h10 h9 i8 g9 a1 f9 e9 j9");
    act(window, "review", "");
    act(window, "stop-analysis", "");
    assert_seen(window, "ticket", "0");
    act(window, "go-back", "");
    act(window, "review", "");
    assert_contains(lesson(), "a1 does not block O's open three.");
}

TEST(the_game_in_play_waits_while_another_is_reviewed) {
    begin("classic", STANDARD_RULES, "a1 a2 b1 b2 c1");
    act(window, "start", "");
    play_all(window, "c3");
    open_from_list(window, 1);
    assert_seen(window, "status.headline", "Review: move 5 of 5");
    wait_ms(window, 9000);
    act(window, "go-back", "");
    assert_seen(window, "board.marks", "........x");
    assert_seen(window, "status.clock", "0:00");
}

TEST(against_the_computer_undo_goes_by_turns_and_drops_its_answer) {
    begin("classic", STANDARD_RULES, "");
    world.dice.value = 0.9;
    act(window, "level", "easy");
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
    assert_null(seen(window, "can.undo"));
    try_number(window, "place", random_move(board_in(window), world.chance));
    finish_jobs(window);
    act(window, "undo", "");
    wait_ms(window, COMPUTER_PAUSE_MS);
    assert_int_equal(board_in(window)->open, 8);
    act(window, "redo", "");
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
    Board after_turn = *board_in(window);
    act(window, "undo", "");
    assert_int_equal(board_in(window)->open, 8);
    act(window, "redo", "");
    assert_memory_equal(board_in(window)->marks, after_turn.marks, 9);
    assert_int_equal(board_in(window)->open, 6);
}

static const char *label_of(const char *square) {
    char path[32];
    Text text = TEXT_OVER(path);
    text_format(&text, "board.squares.%d.label", square_named(&board_in(window)->rules, square));
    return seen(window, path);
}

TEST(no_hard_move_and_no_limit_hides_a_proven_value) {
    static const struct {
        Rules rules;
        const char *moves, *labels[2][2];
    } cases[] = {
        {{7, 4, 4, true}, "a1 a4 b1 b4 c1 c4", {{"d1", "loses"}}},
        {{15, 15, 5, false}, "h8 a1 i8 c1 j8 a15", {{"g8", "wins in 2"}, {"k8", "wins in 2"}}},
        {{15, 15, 5, false}, "h8 h9 i8 i9 j8", {{"a1", "loses in 2"}, {"o15", "loses in 2"}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin("classic", cases[i].rules, cases[i].moves);
        act(window, "show-values", "true");
        finish_jobs(window);
        for (int j = 0; j < 2 && cases[i].labels[j][0]; j++) {
            assert_contains(label_of(cases[i].labels[j][0]), cases[i].labels[j][1]);
            assert_null(strstr(label_of(cases[i].labels[j][0]), "probably"));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_give_the_reason_that_the_position_shows),
        cmocka_unit_test(large_boards_rate_only_the_few_best_as_estimates),
        cmocka_unit_test(values_and_reviews_match_minimax),
        cmocka_unit_test(a_review_opens_on_the_losing_move_and_outlasts_attract_mode),
        cmocka_unit_test(a_large_review_finds_the_unblocked_three_and_can_be_stopped),
        cmocka_unit_test(the_game_in_play_waits_while_another_is_reviewed),
        cmocka_unit_test(against_the_computer_undo_goes_by_turns_and_drops_its_answer),
        cmocka_unit_test(no_hard_move_and_no_limit_hides_a_proven_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
