// Vanishing and Ultimate, as a window shows them.
#include "app/presets.h"
#include "support/seen.h"

static const char ULTIMATE_GAME[] = "ttt1-9x9-3-ultimate-x-e4-e2-e6-e8-e5-c3-i7";

TEST(every_preset_has_a_legal_example) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        Record record;
        assert_true(record_parse(preset->example, &record, &(Message){0}));
        assert_ptr_equal(preset_with_rules(&record.rules), preset);
    }
}

TEST(a_new_game_is_taught_once_and_an_aim_leaves_the_lesson_in_place) {
    Window *window = first_visit();
    assert_seen(window, "rulesLesson", "null");
    act(window, "preset", "ultimate");
    act(window, "aim", "40");
    assert_contains(seen(window, "rulesLesson.words"), "three small boards");
    act(window, "aim", "40");
    assert_seen(window, "rulesLesson", "null");
    reload(window);
    act(window, "preset", "vanishing");
    assert_seen(window, "rulesLesson.picture.faded.0", "0");
    act(window, "preset", "ultimate");
    assert_seen(window, "rulesLesson", "null");
}

TEST(the_mark_that_goes_next_is_faded_and_named_through_undo_and_reload) {
    Window *window = first_visit();
    act(window, "preset", "vanishing");
    play_all(window, "a1 b2 c3 a2 c2 c1 a3");
    assert_seen(window, "news.words",
                "X played a3. The mark on a1 has vanished. The faded O on b2 vanishes next.");
    act(window, "undo", "");
    reload(window);
    assert_seen(window, "board.faded.0", "0");
    assert_null(seen(window, "board.faded.1"));
    assert_seen(window, "board.squares.0.label", "a1, X, vanishes next");
    assert_null(seen(window, "can.set-up"));
}

TEST(ultimate_says_where_to_play_where_a_square_leads_and_why_another_is_refused) {
    Window *window = first_visit();
    act(window, "follow", ULTIMATE_GAME);
    assert_seen(window, "status.prompt", "O must play in the top right board.");
    assert_seen(window, "board.smallBoards.2.inPlayFor", "o");
    assert_seen(window, "board.smallBoards.4.owner", "x");
    assert_seen(window, "board.squares.6.label", "g1, empty, leads to the top left board");
    assert_seen(window, "board.squares.16.label", "h2, empty, leads to any open board");
    assert_seen(window, "board.squares.0.label", "a1, empty, not in play");
    act(window, "place", "0");
    assert_contains(seen(window, "status.lesson"), "sent you to the top right board");
    act(window, "place", "39");
    assert_contains(seen(window, "news.words"), "closed");
    play_all(window, "h2");
    assert_seen(window, "news.words", "O played h2. X may play in any open board.");
}

TEST(both_travel_by_link_and_a_size_of_ones_own_is_the_line_game_again) {
    static const char *const games[][2] = {{"vanishing", "b2"}, {"ultimate", "e4"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Window *window = first_visit(), *friend = another_device();
        act(window, "tab", "hotseat");
        act(window, "preset", games[i][0]);
        act(window, "play-friend", "");
        play_all(window, games[i][1]);
        act(friend, "follow", seen(window, "link"));
        assert_true(rules_equal(&board_in(window)->rules, &board_in(friend)->rules));
        act(window, "width", "5");
        assert_null(board_in(window)->rules.variant);
    }
}

TEST(the_same_marks_with_other_ages_look_and_sound_different) {
    static const char *const links[] = {"puzzles/ttt1-3x3-3-vanishing-o-a2-c2-c1-a3-a1-b1",
                                        "hotseat/ttt1-3x3-3-vanishing-o-a2-a3-c1-c2-a1-b1"};
    static const char *const labels[][2] = {
        {"c2, X, vanishes in 1 move by X", "a3, X, vanishes in 2 moves by X"},
        {"c2, X, vanishes in 2 moves by X", "a3, X, vanishes in 1 move by X"}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        Window *window = first_visit();
        act(window, "follow", links[i]);
        finish_jobs(window);
        assert_seen(window, "board.squares.5.label", labels[i][0]);
        assert_seen(window, "board.squares.6.label", labels[i][1]);
        assert_seen(window, "board.lives.0.left", "3");
        assert_seen(window, "board.lives.4.square", "5");
        assert_seen(window, "board.lives.4.left", i == 0 ? "1" : "2");
    }
}

TEST(a_review_tints_and_names_the_board_in_which_a_tap_is_played) {
    Window *window = first_visit();
    act(window, "follow", ULTIMATE_GAME);
    act(window, "review", "");
    assert_seen(window, "board.smallBoards.2.inPlayFor", "null");
    assert_seen(window, "board.smallBoards.8.inPlayFor", "x");
    assert_seen(window, "board.squares.6.label", "g1, empty, not in play");
    assert_seen(window, "board.squares.60.label", "g7, empty, leads to the top left board");
    act(window, "place", "60");
    assert_seen(window, "activity", "trial");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_has_a_legal_example),
        cmocka_unit_test(a_new_game_is_taught_once_and_an_aim_leaves_the_lesson_in_place),
        cmocka_unit_test(the_mark_that_goes_next_is_faded_and_named_through_undo_and_reload),
        cmocka_unit_test(
            ultimate_says_where_to_play_where_a_square_leads_and_why_another_is_refused),
        cmocka_unit_test(both_travel_by_link_and_a_size_of_ones_own_is_the_line_game_again),
        cmocka_unit_test(the_same_marks_with_other_ages_look_and_sound_different),
        cmocka_unit_test(a_review_tints_and_names_the_board_in_which_a_tap_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
