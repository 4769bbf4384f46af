// The tab of puzzles: solving, help, grades, days, links and the save.
#include <string.h>

#include "app/jobs/thinking.h"
#include "play/puzzle/attempt.h"
#include "play/puzzle/progress.h"
#include "support/reading.h"
#include "support/seen.h"

enum { HOUR_MS = 3600 * 1000 };

// X wins in 2 by a2 or a3, and in 3 by some others.
static const char FORK[] = "puzzles/ttt1-3x3-3-x-a1-b1-b2-c3";

static const Attempt *attempt_in(const Window *window) {
    return attempt_of(shown_play(&window->app));
}

static void act_and_wait(Window *window, const char *action, const char *argument) {
    act(window, action, argument);
    finish_jobs(window);
}

static Window *open_at(const char *fragment) {
    Window *window = first_visit();
    act_and_wait(window, "follow", fragment);
    return window;
}

static void await_reply(Window *window) {
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
}

static void move(Window *window, const char *square) {
    play_all(window, square);
    await_reply(window);
}

static void solve_shown(Window *window) {
    for (int moves = attempt_moves_left(attempt_in(window)); moves > 0 && !board_in(window)->over;
         moves--) {
        try_number(window, "place", attempt_in(window)->plan.moves[0]);
        await_reply(window);
    }
    assert_seen(window, "phase", "solved");
}

// Only one first move of a generated puzzle wins in time.
static void miss(Window *window) {
    int square = 0;
    while (!board_can_place(board_in(window), square) ||
           square == attempt_in(window)->plan.moves[0])
        square++;
    try_number(window, "place", square);
    await_reply(window);
    assert_seen(window, "phase", "refuted");
    wait_ms(window, 3000);
}

static void solve_daily(Window *window) {
    act_and_wait(window, "daily-puzzle", "");
    solve_shown(window);
}

// The world begins on a Tuesday, at 22:13 in UTC. This is the Monday after, at noon.
static Window *open_on_monday(void) {
    Window *window = open_at("puzzles");
    wait_ms(window, 134.0 * HOUR_MS);
    assert_int_equal(day_of_week(today(&window->app)), 0);
    return window;
}

TEST(no_work_is_done_until_the_tab_is_opened_and_then_the_next_is_prepared) {
    Window *window = first_visit();
    assert_int_equal(thinking_ticket(&window->app), NO_TICKET);
    act(window, "tab", "puzzles");
    assert_seen(window, "status.headline", "Finding a puzzle…");
    finish_jobs(window);
    act(window, "next-puzzle", "");
    assert_seen(window, "phase", "solving");
    assert_int_not_equal(thinking_ticket(&window->app), NO_TICKET);
    assert_int_equal(games_in(window), 0);
}

TEST(a_wrong_move_is_refuted_on_the_board_and_then_taken_back) {
    Window *window = open_at(FORK);
    assert_seen(window, "status.headline", "X to play and win in 2");
    move(window, "b3");
    assert_seen(window, "phase", "refuted");
    assert_int_equal(board_in(window)->open, 3);
    assert_seen(window, "status.headline", "Not that one");
    assert_contains(seen(window, "status.lesson"), "Not b3: O answers");
    wait_ms(window, app_next_deadline(&window->app));
    assert_seen(window, "board.marks", "xo..x...o");
    assert_seen(window, "status.headline", "X to play and win in 2");
    assert_contains(seen(window, "status.lesson"), "Try again.");
    move(window, "c2");
    assert_contains(seen(window, "status.lesson"), "Not c2: O blocks your line on a2.");
}

TEST(any_move_that_wins_in_time_is_accepted) {
    for (int i = 0; i < 2; i++) {
        Window *window = open_at(FORK);
        move(window, i ? "a2" : "a3");
        assert_seen(window, "status.headline", "X to play and win in 1");
        solve_shown(window);
        assert_seen(window, "puzzle.solved", "1 solved");
        assert_seen(window, "status.prompt", "First try, with no help.");
    }
}

TEST(help_gives_the_idea_then_the_square_then_the_line) {
    Window *window = open_at(FORK);
    act(window, "hint", "");
    assert_contains(seen(window, "status.lesson"), "two threats");
    assert_seen(window, "board.suggested", "null");
    act(window, "hint", "");
    const char *square = seen(window, "board.suggested");
    assert_true(string_equal(square, "3") || string_equal(square, "6"));
    act(window, "hint", "");
    assert_seen(window, "status.headline", "The solution");
    act(window, "go-back", "");
    solve_shown(window);
    assert_seen(window, "status.prompt", "Well done.");
}

static int next_grade(Window *window) {
    act_and_wait(window, "next-puzzle", "");
    return attempt_in(window)->puzzle.grade;
}

TEST(the_grade_follows_the_player_unless_one_is_chosen) {
    Window *window = open_at("puzzles");
    solve_shown(window);
    assert_int_equal(next_grade(window), 1);
    solve_shown(window);
    assert_contains(seen(window, "status.prompt"), "grade 2");
    assert_int_equal(next_grade(window), 2);
    // One puzzle counts once, also across a reload.
    miss(window);
    reload(window);
    finish_jobs(window);
    miss(window);
    assert_int_equal(next_grade(window), 2);
    miss(window);
    assert_int_equal(next_grade(window), 1);

    act_and_wait(window, "grade", "2");
    for (int i = 0; i < 3; i++) {
        solve_shown(window);
        assert_int_equal(next_grade(window), 2);
    }
}

TEST(a_reload_keeps_the_puzzle_until_it_is_solved) {
    Window *window = open_at("puzzles");
    GameId id = shown_puzzle_id(shown_play(&window->app));
    for (int solved = 0; solved < 2; solved++) {
        if (solved)
            solve_shown(window);
        reload(window);
        finish_jobs(window);
        assert_int_equal(shown_puzzle_id(shown_play(&window->app)) != id, solved);
    }
}

TEST(days_in_a_row_grow_by_the_day_and_end_with_a_missed_one) {
    Window *window = open_on_monday();
    solve_daily(window);
    wait_ms(window, 24 * HOUR_MS);
    assert_seen(window, "puzzle.days", "1 day in a row");
    solve_daily(window);
    assert_seen(window, "puzzle.days", "2 days in a row");
    wait_ms(window, 48 * HOUR_MS);
    assert_seen(window, "puzzle.days", "");
    assert_seen(window, "puzzle.solved", "2 solved");
}

TEST(a_puzzle_begun_before_midnight_counts_for_its_own_day) {
    Window *window = open_on_monday();
    act_and_wait(window, "daily-puzzle", "");
    wait_ms(window, 13 * HOUR_MS);
    reload(window);
    finish_jobs(window);
    assert_seen(window, "puzzle.date", "2023-11-20");
    solve_shown(window);
    solve_daily(window);
    assert_seen(window, "puzzle.date", "2023-11-21");
    assert_seen(window, "puzzle.days", "2 days in a row");
}

static int in_california(double at_ms) {
    (void)at_ms;
    return -8 * 60;
}

static int in_new_zealand(double at_ms) {
    (void)at_ms;
    return 13 * 60;
}

// Summer time begins on 2027-03-28, at 01:00 in UTC.
static int in_berlin(double at_ms) {
    return at_ms < 1806195600000 ? 60 : 120;
}

TEST(a_run_ends_with_a_missed_day_that_was_an_hour_short) {
    Window *window = open_at("puzzles");
    window->app.zone_minutes = in_berlin;
    wait_ms(window, 1806148800000 - world.now_ms);
    solve_daily(window);
    assert_seen(window, "puzzle.date", "2027-03-27");
    wait_ms(window, 1806272400000 - world.now_ms);
    solve_daily(window);
    assert_seen(window, "puzzle.date", "2027-03-29");
    assert_seen(window, "puzzle.days", "1 day in a row");
}

TEST(a_daily_puzzle_left_for_days_does_not_continue_a_run) {
    Window *window = open_on_monday();
    for (int day = 0; day < 2; day++) {
        solve_daily(window);
        wait_ms(window, 24 * HOUR_MS);
    }
    act_and_wait(window, "daily-puzzle", "");
    wait_ms(window, 5.0 * 24 * HOUR_MS);
    solve_shown(window);
    assert_seen(window, "puzzle.days", "");
}

TEST(a_reload_keeps_the_step_of_a_puzzle) {
    Window *window = open_at(FORK);
    move(window, "a2");
    char marks[16];
    snprintf(marks, sizeof marks, "%s", seen(window, "board.marks"));
    reload(window);
    assert_seen(window, "board.marks", marks);
    assert_seen(window, "status.headline", "X to play and win in 1");
    solve_shown(window);
}

TEST(a_game_with_no_missed_win_is_searched_once) {
    Window *window = first_visit();
    for (int game = 0; game < 3; game++) {
        act(window, "start", "");
        play_all(window, "b2 a1");
    }
    act_and_wait(window, "tab", "puzzles");
    act(window, "own-puzzle", "");
    assert_contains(seen(window, "status.prompt"), "1 of 3");
    finish_jobs(window);
    reload(window);
    act(window, "own-puzzle", "");
    assert_contains(seen(window, "notice.words"), "No missed win");
}

TEST(neither_the_date_line_nor_a_wrong_clock_breaks_a_run) {
    Window *window = open_on_monday();
    window->app.zone_minutes = in_california;
    solve_daily(window);
    // A flight from California to New Zealand has no Tuesday.
    window->app.zone_minutes = in_new_zealand;
    wait_ms(window, 30 * HOUR_MS);
    solve_daily(window);
    assert_seen(window, "puzzle.date", "2023-11-22");
    assert_seen(window, "puzzle.days", "2 days in a row");

    wait_ms(window, -24.0 * 30 * HOUR_MS);
    assert_seen(window, "puzzle.days", "2 days in a row");
    wait_ms(window, 24.0 * (30 + 698) * HOUR_MS);
    solve_daily(window);
    wait_ms(window, -24.0 * 698 * HOUR_MS);
    assert_seen(window, "puzzle.days", "2 days in a row");
}

TEST(todays_puzzle_is_the_same_on_two_devices_and_its_line_spoils_nothing) {
    Window *one = open_on_monday(), *two = another_device();
    act(two, "tab", "puzzles");
    act_and_wait(two, "daily-puzzle", "");
    act_and_wait(one, "daily-puzzle", "");
    assert_string_equal(seen(one, "link"), seen(two, "link"));
    miss(one);
    act_and_wait(one, "next-puzzle", "");
    act_and_wait(one, "daily-puzzle", "");
    solve_shown(one);
    assert_string_equal(seen(one, "link"), seen(two, "link"));
    assert_seen(one, "aboutLink",
                "I solved the tic-tac-toe puzzle of 2023-11-20 in 2 tries, with no help.");

    Window *friend = another_device();
    act_and_wait(friend, "follow", seen(one, "link"));
    solve_shown(friend);
    assert_seen(friend, "puzzle.days", "1 day in a row");
}

TEST(solved_puzzles_merge_between_windows_and_files) {
    Window *one = open_on_monday(), *two = another_window(one);
    solve_daily(one);
    solve_daily(two);
    act_and_wait(two, "follow", FORK);
    solve_shown(two);
    hear(one);
    assert_seen(one, "puzzle.solved", "2 solved");

    Window *elsewhere = another_device();
    act(elsewhere, "tab", "puzzles");
    act(elsewhere, "import", exported(one));
    assert_seen(elsewhere, "notice.words", "Imported 2 solved puzzles.");
    act(elsewhere, "import", exported(one));
    reload(elsewhere);
    assert_seen(elsewhere, "puzzle.solved", "2 solved");
    assert_seen(elsewhere, "puzzle.days", "1 day in a row");
}

TEST(a_save_and_a_link_of_release_1_1_0_open_whole) {
    Window *window = first_visit();
    world.now_ms = 1799150490000;
    act(window, "import", sample_text("save-v2-puzzles.txt"));
    const char *sample = sample_text("save-v2-puzzles.txt"), *file = exported(window);
    assert_memory_equal(file, sample, (size_t)(strstr(sample, "front.") - sample));
    assert_non_null(strstr(
        file,
        "puzzle.shown\trecord=ttt1-3x3-3-vanishing-x-a2-b3-b2-c2-b1-a3-c1-a1-a2\tgrade=3\t"
        "changed=1799150487004\n"
        "puzzle.daily\trecord=ttt1-5x5-4-x-b1-a4-c3-b4-c4-c2-d1-c1-d3-b3\tsource=daily\tgrade=2\t"
        "day=20823\thelp=square\tcounted=1\tchanged=1799150481000\n"));
    assert_string_equal(strstr(file, "solved."), strstr(sample, "solved."));
    reload(window);
    finish_jobs(window);
    assert_seen(window, "puzzle.solved", "3 solved");
    assert_seen(window, "puzzle.days", "2 days in a row");
    assert_seen(window, "language", "es");

    Window *linked = another_device();
    act_and_wait(linked, "follow",
                 "puzzles/game1-97cbfd3963d1-any-9-477e97/"
                 "ttt1-3x3-3-vanishing-x-a2-b3-b2-c2-b1-a3-c1-a1-a2");
    for (int i = 0; i < 2; i++) {
        assert_seen(i ? linked : window, "status.headline", "O to play and win in 3");
        assert_seen(i ? linked : window, "board.marks", "oxxx.oo..");
    }
}

TEST(a_missed_win_is_offered_until_it_is_solved) {
    Window *window = first_visit();
    // X passes by the win on c1, and loses.
    play_all(window, "a1 a2 b1 b2 a3 c2");
    act_and_wait(window, "tab", "puzzles");
    for (int i = 0; i < 2; i++) {
        act_and_wait(window, "own-puzzle", "");
        assert_seen(window, "board.marks", "xx.oo....");
    }
    int offered = 0;
    for (; attempt_in(window)->progress.source == OWN_PUZZLE; offered++) {
        solve_shown(window);
        act_and_wait(window, "next-puzzle", "");
    }
    assert_int_equal(offered, 1);
    assert_contains(seen(window, "notice.words"), "the last one");
    act_and_wait(window, "own-puzzle", "");
    assert_contains(seen(window, "notice.words"), "No missed win");
    assert_seen(window, "phase", "solving");
}

TEST(a_link_with_no_win_says_so_and_keeps_the_puzzle) {
    Window *window = open_at(FORK);
    static const char *const LINKS[] = {"puzzles/ttt1-4x4-4-x-b2", "puzzles/ttt1-3x3-3-x",
                                        "puzzles/ttt1-3x3-3-x-a1-a2-b1-b2-c1"};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        act_and_wait(window, "follow", LINKS[i]);
        assert_contains(seen(window, "notice.words"), "holds no puzzle");
        assert_seen(window, "board.marks", "xo..x...o");
    }
}

TEST(a_game_opens_in_a_tab_of_games_and_leaves_the_puzzle_alone) {
    Window *window = open_at(FORK);
    assert_int_equal(try_to(window, "play-friend", ""), DOES_NOT_APPLY);
    act(window, "open-pasted", "b2 a1");
    assert_seen(window, "tab.name", "classic");
    act(window, "tab", "puzzles");
    assert_seen(window, "board.marks", "xo..x...o");
}

static const char *any_action(const App *app, Random *random) {
    int count = 0;
    while (app_action(app, count))
        count++;
    return app_action(app, random_below(random, count))->name;
}

static void try_anything(Window *window, Random *random) {
    static const char *const ARGUMENTS[] = {"", "true", "0", "1", "2", "puzzles", FORK, "b2 a1"};
    int roll = random_below(random, 10);
    if (roll < 3)
        try_number(window, "place", random_below(random, 9));
    else if (roll < 4)
        wait_ms(window, random_below(random, 3000));
    else if (roll < 5)
        finish_jobs(window);
    else if (roll < 6)
        try_to(window, "hint", "");
    else
        try_to(window, any_action(&window->app, random),
               ARGUMENTS[random_below(random, COUNT_OF(ARGUMENTS))]);
}

TEST(whatever_is_done_in_the_tab_a_puzzle_is_there_to_be_solved) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Window *window = open_at("puzzles");
        for (int i = 0; i < 60; i++) {
            try_anything(window, &random);
            assert_null(strchr(seen(window, "status.lesson"), '{'));
            try_to(window, "tab", "puzzles");
        }
        act(window, "away", "false");
        try_to(window, "go-back", "");
        await_reply(window);
        wait_ms(window, 3000);
        solve_shown(window);
        for (int i = 0; i < games_in(window); i++)
            assert_string_not_equal(window->app.store.games.games[i].tab, "puzzles");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_work_is_done_until_the_tab_is_opened_and_then_the_next_is_prepared),
        cmocka_unit_test(a_wrong_move_is_refuted_on_the_board_and_then_taken_back),
        cmocka_unit_test(any_move_that_wins_in_time_is_accepted),
        cmocka_unit_test(help_gives_the_idea_then_the_square_then_the_line),
        cmocka_unit_test(the_grade_follows_the_player_unless_one_is_chosen),
        cmocka_unit_test(a_reload_keeps_the_puzzle_until_it_is_solved),
        cmocka_unit_test(days_in_a_row_grow_by_the_day_and_end_with_a_missed_one),
        cmocka_unit_test(a_puzzle_begun_before_midnight_counts_for_its_own_day),
        cmocka_unit_test(a_run_ends_with_a_missed_day_that_was_an_hour_short),
        cmocka_unit_test(a_daily_puzzle_left_for_days_does_not_continue_a_run),
        cmocka_unit_test(a_reload_keeps_the_step_of_a_puzzle),
        cmocka_unit_test(a_game_with_no_missed_win_is_searched_once),
        cmocka_unit_test(neither_the_date_line_nor_a_wrong_clock_breaks_a_run),
        cmocka_unit_test(todays_puzzle_is_the_same_on_two_devices_and_its_line_spoils_nothing),
        cmocka_unit_test(solved_puzzles_merge_between_windows_and_files),
        cmocka_unit_test(a_save_and_a_link_of_release_1_1_0_open_whole),
        cmocka_unit_test(a_missed_win_is_offered_until_it_is_solved),
        cmocka_unit_test(a_link_with_no_win_says_so_and_keeps_the_puzzle),
        cmocka_unit_test(a_game_opens_in_a_tab_of_games_and_leaves_the_puzzle_alone),
        cmocka_unit_test(whatever_is_done_in_the_tab_a_puzzle_is_there_to_be_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
