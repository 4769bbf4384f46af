// Learn, as a player goes through it.
#include "coach/traps.h"
#include "play/puzzle/attempt.h"
#include "support/seen.h"

static const Attempt *attempt_in(const Window *window) {
    return attempt_of(shown_play(&window->app));
}

static void does(Window *window, const char *action, const char *argument) {
    act(window, action, argument);
    finish_jobs(window);
}

static void move(Window *window, int square) {
    try_number(window, "place", square);
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
}

static void solve(Window *window) {
    while (attempt_in(window)->phase == SOLVING)
        move(window, attempt_in(window)->plan.moves[0]);
    assert_seen(window, "phase", "solved");
}

static void fall_into_trap(Window *window) {
    const Puzzle *trap = &attempt_in(window)->puzzle;
    int square = 0;
    while (!board_can_place(board_in(window), square) ||
           memchr(trap->answers, square, (size_t)trap->answer_count))
        square++;
    move(window, square);
    assert_contains(seen(window, "status.lesson"), "goes on to win");
    wait_ms(window, 3000);
}

TEST(the_lessons_follow_each_other_and_progress_travels) {
    static const char *const TITLES[] = {"Win", "Block", "Fork", "Stop a fork"};
    Window *window = first_visit();
    does(window, "learn", "win");
    assert_seen(window, "tab.name", "puzzles");
    for (int i = 0; i < 5 * COUNT_OF(TITLES); i++) {
        assert_seen(window, "puzzle.source", TITLES[i / 5]);
        assert_int_equal(*seen(window, "puzzle.solved"), '1' + i % 5);
        assert_non_null(seen(window, "rulesLesson.point.lines.0"));
        if (i % 3 == 0 && i > 0)
            assert_contains(seen(window, "news.words"), seen(window, "puzzle.solved"));
        assert_int_equal(string_equal(seen(window, "status.headline"), "X to play and not lose"),
                         i / 5 % 2);
        solve(window);
        assert_int_equal(strstr(seen(window, "status.prompt"), "learned") != NULL, i % 5 == 4);
        if (i % 3)
            act(window, "next-puzzle", "");
        if (i % 3 < 2)
            reload(window);
        finish_jobs(window);
    }
    assert_seen(window, "puzzle.source", "Never lose");

    Window *other = another_device();
    act(other, "import", exported(window));
    act(other, "dialog", "learn");
    assert_seen(other, "courses.0.lessons.3.passed", "true");
    assert_seen(other, "courses.0.lessons.4.progress", "0 of 45");
    does(other, "learn", "fork");
    does(other, "next-puzzle", "");
    assert_seen(other, "puzzle.solved", "2 of 5");
}

TEST(a_trap_comes_back_until_it_is_met_at_the_first_try) {
    Window *window = first_visit();
    does(window, "learn", "never-lose");
    for (int i = 0; i < TRAPS + 2; i++) {
        bool falls = i == 3 || i == 20;
        assert_int_equal(attempt_in(window)->progress.step, i < TRAPS ? i : i == TRAPS ? 3 : 20);
        assert_int_equal(seen(window, "rulesLesson.words") != NULL, i == 0);
        if (falls)
            fall_into_trap(window);
        solve(window);
        assert_int_equal(strstr(seen(window, "status.prompt"), "come back") != NULL, falls);
        if (falls)
            act(window, "next-puzzle", "");
        wait_ms(window, 1500);
        finish_jobs(window);
    }
    assert_contains(seen(window, "status.prompt"), "every trap");
    assert_seen(window, "puzzle.solved", "45 of 45");
}

TEST(a_defence_accepts_every_move_that_holds) {
    static const char *const EDGES[] = {"b1", "a2", "c2", "b3"};
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        Window *window = first_visit();
        does(window, "follow", "puzzles/ttt1-3x3-3-x-a1-b2-c3");
        assert_seen(window, "status.headline", "O to play and not lose");
        for (int hints = 0; hints < i; hints++)
            act(window, "hint", "");
        move(window, square_named(&STANDARD_RULES, EDGES[i]));
        assert_seen(window, "phase", "solved");
    }
}

TEST(a_hint_leads_to_its_idea) {
    static const char *const CASES[][2] = {{"ttt1-3x3-3-x-a1-b1-b2-c3", "fork"},
                                           {"ttt1-15x15-5-o-h8-a1-i8-a15-j8", "stop-three"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Window *window = first_visit();
        does(window, "follow", CASES[i][0]);
        assert_null(seen(window, "ideaLink"));
        does(window, "hint", "");
        assert_seen(window, "ideaLink.value", CASES[i][1]);
        does(window, "learn", CASES[i][1]);
        assert_ptr_equal(attempt_in(window)->progress.idea, idea_named(CASES[i][1]));
    }
}

TEST(a_review_leads_to_the_block_that_was_missed_even_in_a_lost_game) {
    Window *window = first_visit();
    play_all(window, "a1 a2 b1 b2 c1");
    does(window, "review", "");
    assert_seen(window, "status.headline", "Review: move 4 of 5");
    assert_contains(seen(window, "status.lesson"), "began at move 2");
    assert_seen(window, "ideaLink.value", "block");
}

TEST(puzzles_can_be_chosen_by_idea_and_by_game_and_left_again) {
    Window *window = first_visit();
    for (int i = 0; i < 4; i++) {
        does(window, i % 2 ? "next-puzzle" : "practise", i < 2 ? "open-three" : "vanishing");
        assert_seen(window, "puzzle.source", i < 2 ? "Open three" : "Vanishing");
        assert_seen(window, "board.width", i < 2 ? "15" : "3");
        solve(window);
    }
    does(window, "graded-puzzle", "");
    assert_seen(window, "puzzle.source", "");
    assert_null(seen(window, "can.graded-puzzle"));
}

TEST(a_win_too_long_to_see_is_no_puzzle_from_ones_games) {
    Window *window = first_visit();
    act(window, "preset", "vanishing");
    play_all(window, "b2 a1");
    act(window, "tab", "puzzles");
    does(window, "own-puzzle", "");
    assert_contains(seen(window, "notice.words"), "No missed win");
}

TEST(a_puzzle_on_paper_has_its_rule_and_no_moves) {
    Window *window = first_visit();
    does(window, "follow", "puzzles/ttt1-4x3-3-x-b2-a1");
    assert_seen(window, "printedRules", "4 × 3, 3 in a row");
    assert_null(seen(window, "moves.0"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lessons_follow_each_other_and_progress_travels),
        cmocka_unit_test(a_trap_comes_back_until_it_is_met_at_the_first_try),
        cmocka_unit_test(a_defence_accepts_every_move_that_holds),
        cmocka_unit_test(a_hint_leads_to_its_idea),
        cmocka_unit_test(a_review_leads_to_the_block_that_was_missed_even_in_a_lost_game),
        cmocka_unit_test(puzzles_can_be_chosen_by_idea_and_by_game_and_left_again),
        cmocka_unit_test(a_win_too_long_to_see_is_no_puzzle_from_ones_games),
        cmocka_unit_test(a_puzzle_on_paper_has_its_rule_and_no_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
