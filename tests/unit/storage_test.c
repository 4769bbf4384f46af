// No game is lost or counted twice, whatever the windows of one device do.
#include "support/seen.h"

static void x_wins(Window *window) {
    act(window, "start", "");
    play_all(window, "a1 a2 b1 b2 c1");
}

TEST(time_with_the_page_closed_does_not_count) {
    Window *window = first_visit();
    play_all(window, "b2");
    wait_ms(window, 7300);
    world.now_ms += 200;
    close_window(window);
    world.now_ms += 1e9;
    reopen(window);
    wait_ms(window, 1000);
    assert_int_equal(game_in(window)->elapsed_ms, 8500);
    assert_seen(window, "board.marks", "....x....");
}

TEST(no_time_passes_while_the_browser_holds_the_page_away) {
    Window *window = first_visit();
    play_all(window, "b2");
    act(window, "away", "true");
    world.now_ms += 60000;
    act(window, "away", "false");
    wait_ms(window, 1000);
    assert_int_equal(game_in(window)->elapsed_ms, 1000);
}

TEST(a_crash_keeps_the_clock_at_one_write_a_second) {
    Window *window = first_visit();
    play_all(window, "b2");
    int writes = window->storage->writes;
    for (int ticks = 0; ticks < 65; ticks++)
        wait_ms(window, 250);
    assert_int_equal(window->storage->writes - writes, 16);
    crash(window);
    reopen(window);
    assert_seen(window, "status.clock", "0:16");
}

TEST(a_game_counts_once_across_undo_retry_and_reload) {
    Window *window = first_visit();
    x_wins(window);
    act(window, "undo", "");
    act(window, "redo", "");
    act(window, "review", "");
    act(window, "review-step", "5");
    act(window, "try-again", "");
    reload(window);
    assert_seen(window, "status.prompt", "Practice, not scored.");
    play_all(window, "c3 c2");
    assert_string_equal(seen_games(window), "O beat X (Review), X beat O (Review)");
    assert_string_equal(seen_score(window), "X 1-0-0, O 0-1-0");
}

TEST(the_score_follows_the_ending_that_stands) {
    Window *window = first_visit();
    play_all(window, "a1 a2 b1 b2 c3 c2");
    assert_string_equal(seen_score(window), "O 1-0-0, X 0-1-0");
    act(window, "undo", "");
    assert_string_equal(seen_score(window), "");
    act(window, "undo", "");
    play_all(window, "c1");
    reload(window);
    assert_string_equal(seen_score(window), "X 1-0-0, O 0-1-0");
    assert_string_equal(seen_games(window), "X beat O (Review)");
}

TEST(a_game_that_makes_way_is_announced_and_can_be_had_back) {
    static const char *const ways[][2] = {{"start", ""},       {"misere", "true"},
                                          {"level", "hard"},   {"opponent", "computer"},
                                          {"preset", "15x15"}, {"width", "4"},
                                          {"play-friend", ""}, {"open-pasted", "ttt1-4x4-4-o"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Window *window = first_visit();
        play_all(window, "c3 a1");
        act(window, "undo", "");
        wait_ms(window, 2500);
        act(window, ways[i][0], ways[i][1]);
        assert_seen(window, "notice.gamePutAway", "true");
        reload(window);
        open_from_list(window, 0);
        act(window, "redo", "");
        assert_seen(window, "board.marks", "o.......x");
        assert_int_equal(game_in(window)->elapsed_ms, 2500);
    }
}

TEST(retries_and_links_do_not_push_out_a_game_of_ones_own) {
    Window *window = first_visit();
    play_all(window, "c3 b3 a3");
    GameId own = game_in(window)->id;
    for (int round = 0; round < 24; round++) {
        x_wins(window);
        act(window, "review", "");
        act(window, "review-step", "5");
        act(window, "try-again", "");
        char link[32];
        snprintf(link, sizeof link, "TTT1-15x15-5-o-%c%d", 'a' + round % 15, 1 + round / 15);
        act(window, "follow", link);
        assert_int_equal(board_in(window)->open, 224);
        act(window, "preset", "3x3");
    }
    reload(window);
    assert_int_equal(games_in(window), 1 + 3 * 24);
    assert_int_equal(games_find(&window->app.store.games, own)->played, 3);
}

TEST(two_windows_add_to_one_score_within_a_millisecond) {
    Window *one = first_visit(), *two = another_window(one);
    x_wins(one);
    x_wins(two);
    hear(one);
    hear(two);
    assert_seen(one, "players.0.wins", "2");
    assert_seen(two, "players.0.wins", "2");
}

TEST(a_move_is_kept_when_another_window_takes_back_and_replays_at_that_moment) {
    Window *one = first_visit();
    play_all(one, "a1 b2");
    Window *two = another_window(one);
    // Neither sees the other's write until both have made theirs.
    one->storage->full = true;
    play_all(two, "c3");
    act(one, "undo", "");
    play_all(one, "b1");
    one->storage->full = false;
    act(two, "tick", "");
    hear(one);
    hear(two);
    assert_int_equal(games_in(one), 2);
    assert_contains(exported(two), "x-a1-b2-c3");
    assert_contains(exported(two), "x-a1-b1");
}

TEST(a_closed_windows_game_outlasts_another_windows_moves) {
    Window *one = first_visit();
    play_all(one, "a1 b2 c3");
    Window *two = another_window(one);
    act(two, "start", "");
    play_all(two, "a2");
    close_window(one);
    play_all(two, "a3");
    reload(two);
    assert_seen(two, "board.marks", "...x..o..");
    open_from_list(two, 1);
    assert_seen(two, "board.marks", "x...o...x");
}

TEST(one_game_finished_in_two_windows_counts_once_and_keeps_both_endings) {
    for (int differently = 0; differently < 2; differently++) {
        Window *one = first_visit();
        play_all(one, "a1 a2 b1 c2 b2 a3");
        Window *two = another_window(one);
        play_all(one, "c1");
        play_all(two, differently ? "c3" : "c1");
        hear(one);
        hear(two);
        assert_string_equal(seen(one, "board.marks"), seen(two, "board.marks"));
        assert_string_equal(seen_score(one), "X 1-0-0, O 0-1-0");
        assert_int_equal(games_in(one), 1 + differently);
    }
}

TEST(the_computer_moves_once_in_a_game_that_two_windows_show) {
    Window *one = first_visit();
    act(one, "opponent", "computer");
    play_all(one, "b2");
    wait_ms(one, COMPUTER_PAUSE_MS);
    Window *two = another_window(one);
    play_all(one, "c3");
    hear(two);
    wait_ms(two, COMPUTER_PAUSE_MS);
    assert_int_equal(board_in(two)->open, 6);
    act(one, "tick", "");
    hear(two);
    assert_int_equal(board_in(two)->open, 5);
}

TEST(settings_from_two_windows_are_both_kept) {
    Window *one = first_visit(), *two = another_window(one);
    act(one, "tab", "hotseat");
    act(two, "tab", "hotseat");
    act(one, "sounds", "true");
    act(two, "show-values", "true");
    close_window(one);
    reload(two);
    assert_seen(two, "sounds", "true");
    assert_seen(two, "options.showsValues", "true");
}

TEST(an_idle_window_that_closes_overwrites_nothing) {
    Window *one = first_visit();
    play_all(one, "b2");
    Window *two = another_window(one);
    act(two, "follow", "classic/ttt1-4x4-4-x-a1");
    wait_ms(one, 3000);
    close_window(one);
    reload(two);
    assert_int_equal(board_in(two)->open, 15);
}

TEST(a_window_that_watched_a_game_end_does_not_hide_the_next) {
    Window *one = first_visit();
    act(one, "tab", "hotseat");
    act(one, "start", "");
    play_all(one, "a1 a2 b1 b2");
    Window *two = another_window(one);
    play_all(one, "c1");
    act(one, "start", "");
    play_all(one, "c3");
    hear(two);
    wait_ms(two, 5000);
    assert_seen(two, "phase", "attract");
    reload(one);
    assert_seen(one, "board.marks", "........x");
}

TEST(games_played_while_storage_fails_are_saved_once_it_works) {
    Window *window = first_visit();
    window->storage->full = true;
    play_all(window, "b2");

    for (int game = 0; game < 30; game++)
        x_wins(window);
    assert_contains(seen(window, "unsaved"), "nothing is saved");
    assert_seen(window, "players.0.wins", "30");
    window->storage->full = false;
    reload(window);
    assert_seen(window, "players.0.wins", "30");
}

TEST(a_reset_reaches_other_windows_and_can_be_undone_after_a_reload) {
    Window *one = first_visit();
    x_wins(one);
    Window *two = another_window(one);
    act(one, "reset-score", "");
    hear(two);
    assert_string_equal(seen_score(two), "");
    act(one, "follow", seen(one, "link"));
    x_wins(one);
    reload(one);
    assert_seen(one, "players.0.wins", "1");
    act(one, "undo-reset", "");
    hear(two);
    assert_seen(two, "players.0.wins", "2");
    assert_null(seen(two, "can.undo-reset"));
}

static void named_game(Window *window, const char *x, const char *o) {
    act(window, "tab", "hotseat");
    act(window, "first-name", x);
    act(window, "second-name", o);
    x_wins(window);
}

TEST(names_match_in_any_case_and_equal_names_go_by_their_marks) {
    Window *window = first_visit();
    named_game(window, "Zoë", "Joe");
    named_game(window, "ZOË", "joe");
    named_game(window, "Sam", "sam");
    assert_seen(window, "status.headline", "Sam (X) wins!");
    assert_string_equal(seen_score(window), "Zoë 2-0-0, Joe 0-2-0, Sam (X) 1-0-0, sam (O) 0-1-0");
}

TEST(the_score_forgets_no_name) {
    Window *window = first_visit();
    for (int game = 0; game <= 120; game++) {
        char name[24];
        snprintf(name, sizeof name, "Guest %d", game % 120);
        named_game(window, "Joe", name);
    }
    assert_contains(seen_score(window), "Joe 121-0-0, Guest 0 0-2-0, Guest 1 0-1-0");
}

TEST(a_finished_position_comes_back_to_the_board_since_it_has_no_move_to_review) {
    Window *window = first_visit();
    act(window, "open-pasted", "xxx/oo./...");
    act(window, "start", "");
    open_from_list(window, 0);
    assert_seen(window, "status.headline", "X wins!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_with_the_page_closed_does_not_count),
        cmocka_unit_test(no_time_passes_while_the_browser_holds_the_page_away),
        cmocka_unit_test(a_crash_keeps_the_clock_at_one_write_a_second),
        cmocka_unit_test(a_game_counts_once_across_undo_retry_and_reload),
        cmocka_unit_test(the_score_follows_the_ending_that_stands),
        cmocka_unit_test(a_game_that_makes_way_is_announced_and_can_be_had_back),
        cmocka_unit_test(retries_and_links_do_not_push_out_a_game_of_ones_own),
        cmocka_unit_test(two_windows_add_to_one_score_within_a_millisecond),
        cmocka_unit_test(a_move_is_kept_when_another_window_takes_back_and_replays_at_that_moment),
        cmocka_unit_test(a_closed_windows_game_outlasts_another_windows_moves),
        cmocka_unit_test(one_game_finished_in_two_windows_counts_once_and_keeps_both_endings),
        cmocka_unit_test(the_computer_moves_once_in_a_game_that_two_windows_show),
        cmocka_unit_test(settings_from_two_windows_are_both_kept),
        cmocka_unit_test(an_idle_window_that_closes_overwrites_nothing),
        cmocka_unit_test(a_window_that_watched_a_game_end_does_not_hide_the_next),
        cmocka_unit_test(games_played_while_storage_fails_are_saved_once_it_works),
        cmocka_unit_test(a_reset_reaches_other_windows_and_can_be_undone_after_a_reload),
        cmocka_unit_test(names_match_in_any_case_and_equal_names_go_by_their_marks),
        cmocka_unit_test(the_score_forgets_no_name),
        cmocka_unit_test(
            a_finished_position_comes_back_to_the_board_since_it_has_no_move_to_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
