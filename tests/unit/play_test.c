// Turns, clocks, seats and tabs, driven by actions.
#include "support/seen.h"

TEST(chance_picks_who_starts_classic) {
    Window *window = first_visit();
    world.dice = (Loaded){0.49, 0};
    act(window, "start", "");
    assert_seen(window, "status.headline", "It is X's turn");
    world.dice.value = 0.5;
    act(window, "start", "");
    assert_seen(window, "status.headline", "It is O's turn");
    assert_int_equal(world.dice.calls, 2);
}

TEST(a_chosen_starter_applies_at_once_only_to_an_empty_board) {
    Window *window = first_visit();
    act(window, "starter", "second");
    assert_seen(window, "status.headline", "It is O's turn");
    play_all(window, "b2");
    act(window, "starter", "first");
    assert_seen(window, "board.marks", "....o....");
}

TEST(only_the_first_clock_waits_for_a_move) {
    Window *window = first_visit();
    assert_seen(window, "wakeInMs", "-1");
    wait_ms(window, 9000);
    play_all(window, "a1");
    wait_ms(window, 1200);
    assert_int_equal(game_in(window)->elapsed_ms, 1200);
    assert_seen(window, "wakeInMs", "800");
    act(window, "start", "");
    wait_ms(window, 300);
    assert_int_equal(game_in(window)->elapsed_ms, 300);
}

TEST(the_clock_stops_at_the_result_and_never_runs_back) {
    Window *window = first_visit();
    play_all(window, "a1 a2 b1 b2");
    wait_ms(window, 2000);
    wait_ms(window, -3600000);
    wait_ms(window, 1000);
    play_all(window, "c1");
    wait_ms(window, 1e15);
    assert_int_equal(game_in(window)->elapsed_ms, 3000);
    assert_seen(window, "status.headline", "X wins!");
}

TEST(the_computer_gives_each_open_square_an_equal_share) {
    static const int open[] = {0, 1, 2, 3, 5, 6, 7, 8};
    for (int sample = 0; sample < 16; sample++) {
        Window *window = first_visit();
        act(window, "opponent", "computer");
        play_all(window, "b2");
        world.dice = (Loaded){(sample + sample % 2 * 0.999) / 16, 0};
        wait_ms(window, 499);
        act(window, "place", "0");
        assert_int_equal(board_in(window)->open, 8);
        wait_ms(window, 1);
        assert_int_equal(board_in(window)->marks[open[sample / 2]], MARK_O);
        assert_int_equal(world.dice.calls, 1);
    }
}

TEST(hot_seat_deals_the_marks_and_keeps_names_for_the_game) {
    Window *window = first_visit();
    world.dice.value = 0.7;
    act(window, "tab", "hotseat");
    act(window, "place", "0");
    assert_int_equal(board_in(window)->open, 9);
    act(window, "first-name", "  Joe ");
    act(window, "start", "");
    assert_seen(window, "status.headline", "Player 2 (X) to move");
    act(window, "second-name", "Sue");
    assert_seen(window, "status.headline", "Sue (X) to move");
    play_all(window, "a1");
    act(window, "first-name", "Ann");
    assert_seen(window, "status.headline", "Joe (O) to move");
}

TEST(hot_seat_returns_to_attract_after_five_seconds) {
    Window *window = first_visit();
    act(window, "tab", "hotseat");
    act(window, "start", "");
    play_all(window, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    wait_ms(window, 4999);
    assert_seen(window, "status.headline", "tie game");
    assert_seen(window, "wakeInMs", "1");
    wait_ms(window, 1);
    for (int visits = 0; visits < 2; visits++, reload(window)) {
        assert_seen(window, "phase", "attract");
        assert_seen(window, "board.marks", ".........");
        assert_seen(window, "wakeInMs", "-1");
    }
}

TEST(the_line_keeps_its_length_or_the_player_is_told) {
    Window *window = first_visit();
    act(window, "preset", "4x4");
    act(window, "height", "7");
    assert_seen(window, "options.rules.line", "4");
    act(window, "line", "7");
    act(window, "follow", "classic/ttt1-3x3-3-x-a1-a1");
    act(window, "height", "5");
    assert_seen(window, "notice.words", "The line is now 5, the longest that fits.");
}

static Window *with_seats(const char *seats) {
    Window *window = first_visit();
    char fields[200];
    snprintf(fields, sizeof fields, "tab=classic\trecord=ttt1-3x3-3-o-b2\tplayed=1\t%s\tchanged=1",
             seats);
    put_in_storage(window->storage, "game.000000000001", fields);
    reload(window);
    open_from_list(window, 0);
    return window;
}

static void let_computer_move(Window *window) {
    assert_seen(window, "phase", "computer-to-move");
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
}

TEST(the_computer_can_sit_at_x) {
    Window *window = with_seats("x=computer\tx-level=master");
    assert_seen(window, "players.0.title", "Master");
    assert_seen(window, "players.1.title", "You");
    let_computer_move(window);
    assert_int_equal(board_in(window)->marks[board_in(window)->last], MARK_X);
    act(window, "undo", "");
    assert_seen(window, "board.marks", ".........");
    act(window, "redo", "");
    assert_int_equal(board_in(window)->open, 7);
    while (!board_in(window)->over)
        if (board_in(window)->turn == MARK_X)
            let_computer_move(window);
        else
            try_number(window, "place", random_move(board_in(window), world.chance));
    assert_string_equal(seen_score(window), board_in(window)->winner == MARK_X
                                                ? "You v Master 0-1-0"
                                                : "You v Master 0-0-1");
}

TEST(two_computers_play_each_other_and_nobody_is_scored) {
    Window *window = with_seats("x=computer\tx-level=master\to=computer\to-level=master");
    for (int move = 1; move < 9; move++)
        let_computer_move(window);
    assert_null(seen(window, "can.undo"));
    assert_string_equal(seen_games(window), "Master tied with Master (Review)");
    assert_string_equal(seen_score(window), "");
}

TEST(another_tab_needs_only_its_description) {
    const Tab tabs[] = {PARTS.tabs[0],
                        PARTS.tabs[1],
                        {.name = "blitz",
                         .activity = PARTS.tabs[0].activity,
                         .offers_computer = true,
                         .result_ms = 2000,
                         .title_id = "control.board",
                         .start_id = "control.start-game",
                         .tie_id = "result.tie-game"}};
    Window *window = first_visit();
    world.parts = &(Parts){tabs, COUNT_OF(tabs), PARTS.actions, PARTS.views};
    reload(window);
    act(window, "tab", "blitz");
    assert_seen(window, "phase", "attract");
    act(window, "start", "");
    play_all(window, "a1 a2 b1 b2 c1");
    wait_ms(window, 2000);
    assert_seen(window, "phase", "attract");
    act(window, "level", "hard");
    play_all(window, "b2");
    reload(window);
    assert_seen(window, "tab.name", "blitz");
    let_computer_move(window);
    assert_string_equal(seen_score(window), "X 1-0-0, O 0-1-0");
    Window *other = another_device();
    act(other, "follow", seen(window, "link"));
    assert_seen(other, "tab.name", "blitz");
    act(window, "tab", "classic");
    assert_string_equal(seen_score(window), "");
    assert_seen(window, "board.marks", ".........");
}

TEST(an_action_needs_its_name_its_kind_of_argument_and_its_moment) {
    Window *window = first_visit();
    assert_int_equal(try_to(window, "play-at", ""), NO_SUCH_ACTION);
    assert_int_equal(try_to(window, "place", "b2"), BAD_ARGUMENT);
    assert_int_equal(try_to(window, "place", "4x"), BAD_ARGUMENT);
    assert_int_equal(try_to(window, "misere", "1"), BAD_ARGUMENT);
    assert_int_equal(try_to(window, "undo", ""), DOES_NOT_APPLY);
    assert_int_equal(games_in(window), 0);
}

TEST(names_are_cleaned) {
    static const char *const cases[][2] = {
        {"\xc2\xa0 Jo e\t\xe3\x80\x80", "Jo e"},
        {"a\x1b[31m\xc2\x9b", "a[31m"},
        {"a\nb", "a b"},
        {"\xff\xc3", "\xef\xbf\xbd\xef\xbf\xbd"},
        {"👩‍👩‍👧", "👩‍👩‍👧"},
    };
    Name name;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        name_set(&name, cases[i][0]);
        assert_string_equal(name.text, cases[i][1]);
    }
    char endless[4002] = "a";
    for (int i = 0; i < 1000; i++)
        memcpy(endless + 1 + 4 * i, "😀", 5);
    name_set(&name, endless);
    assert_int_equal(strlen(name.text) % 4, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chance_picks_who_starts_classic),
        cmocka_unit_test(a_chosen_starter_applies_at_once_only_to_an_empty_board),
        cmocka_unit_test(only_the_first_clock_waits_for_a_move),
        cmocka_unit_test(the_clock_stops_at_the_result_and_never_runs_back),
        cmocka_unit_test(the_computer_gives_each_open_square_an_equal_share),
        cmocka_unit_test(hot_seat_deals_the_marks_and_keeps_names_for_the_game),
        cmocka_unit_test(hot_seat_returns_to_attract_after_five_seconds),
        cmocka_unit_test(the_line_keeps_its_length_or_the_player_is_told),
        cmocka_unit_test(the_computer_can_sit_at_x),
        cmocka_unit_test(two_computers_play_each_other_and_nobody_is_scored),
        cmocka_unit_test(another_tab_needs_only_its_description),
        cmocka_unit_test(an_action_needs_its_name_its_kind_of_argument_and_its_moment),
        cmocka_unit_test(names_are_cleaned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
