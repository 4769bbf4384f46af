#include "support/check.h"

static Session session;
static Loaded dice;

static void begin(House house, double value) {
    dice = (Loaded){value, 0};
    session_init(&session, house, loaded_chance(&dice), 1000);
}

TEST(chance_picks_who_starts_classic) {
    begin(CLASSIC, 0.49);
    assert_string_equal(headline(&session), "It is X's turn");
    dice.value = 0.5;
    session_start(&session);
    assert_string_equal(headline(&session), "It is O's turn");
    assert_int_equal(dice.calls, 2);
}

TEST(only_the_first_clock_waits_for_a_move) {
    begin(CLASSIC, 0);
    assert_int_equal(session_next_deadline(&session), NO_DEADLINE);
    wait_ms(&session, 9000);
    play_all(&session, "a1");
    wait_ms(&session, 1200);
    assert_int_equal(session.sitting.match.elapsed_ms, 1200);
    assert_int_equal(session_next_deadline(&session), 800);
    session_start(&session);
    wait_ms(&session, 300);
    assert_int_equal(session.sitting.match.elapsed_ms, 300);
}

TEST(the_clock_stops_at_the_result_and_never_runs_back) {
    begin(CLASSIC, 0);
    play_all(&session, "a1 a2 b1 b2");
    wait_ms(&session, 2000);
    wait_ms(&session, -3600000);
    wait_ms(&session, 1000);
    play_all(&session, "c1");
    wait_ms(&session, 1e15);
    assert_int_equal(session.sitting.match.elapsed_ms, 3000);
    assert_string_equal(headline(&session), "X wins!");
}

TEST(the_computer_gives_each_open_square_an_equal_share) {
    static const int open[] = {0, 1, 2, 3, 5, 6, 7, 8};
    for (int sample = 0; sample < 16; sample++) {
        begin(CLASSIC, 0);
        session_set_opponent(&session, true, LEVEL_RANDOM);
        play_all(&session, "b2");
        dice = (Loaded){(sample + sample % 2 * 0.999) / 16, 0};
        wait_ms(&session, 499);
        assert_false(session_play(&session, 0));
        wait_ms(&session, 1);
        assert_int_equal(session.board.marks[open[sample / 2]], MARK_O);
        assert_int_equal(dice.calls, 1);
    }
}

TEST(hot_seat_deals_the_marks_and_keeps_names_for_the_game) {
    begin(HOT_SEAT, 0.7);
    assert_false(session_play(&session, 0));
    name_set(&session.sitting.entered_names[0], "  Joe ");
    session_start(&session);
    assert_string_equal(headline(&session), "Player 2 (X) to move");
    name_set(&session.sitting.entered_names[0], "Ann");
    play_all(&session, "a1");
    assert_string_equal(headline(&session), "Joe (O) to move");
}

TEST(hot_seat_returns_to_attract_after_five_seconds) {
    begin(HOT_SEAT, 0);
    session_start(&session);
    play_all(&session, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    wait_ms(&session, 4999);
    assert_string_equal(headline(&session), "tie game");
    assert_int_equal(session_next_deadline(&session), 1);
    wait_ms(&session, 1);
    assert_true(session.sitting.attract);
    assert_int_equal(session.board.open, 9);
    assert_int_equal(session_next_deadline(&session), NO_DEADLINE);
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
        cmocka_unit_test(only_the_first_clock_waits_for_a_move),
        cmocka_unit_test(the_clock_stops_at_the_result_and_never_runs_back),
        cmocka_unit_test(the_computer_gives_each_open_square_an_equal_share),
        cmocka_unit_test(hot_seat_deals_the_marks_and_keeps_names_for_the_game),
        cmocka_unit_test(hot_seat_returns_to_attract_after_five_seconds),
        cmocka_unit_test(names_are_cleaned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
