#include "base/json.h"
#include "support/seen.h"
#include "view/layout.h"
#include "view/naming.h"

TEST(the_clock_gains_hours_only_from_an_hour) {
    static const struct {
        int ms;
        const char *shown;
    } cases[] = {
        {0, "0:00"},        {59999, "0:59"},      {600000, "10:00"},
        {3599999, "59:59"}, {3600000, "1:00:00"}, {36065000, "10:01:05"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char shown[16];
        Text text = TEXT_OVER(shown);
        write_clock(&text, cases[i].ms);
        assert_string_equal(shown, cases[i].shown);
    }
}

TEST(every_grid_fills_the_canvas_and_has_each_centre_in_its_square) {
    for (int size = 0; size < 13 * 13; size++) {
        Rules rules = {3 + size % 13, 3 + size / 13, 3, false};
        Grid grid = layout_grid(&rules);
        assert_true(greater(grid.width, grid.height) >= CANVAS_SIDE * 480 / 600);
        assert_true(grid.left >= 0 && grid.top > CAPTION_MIDDLE);
        assert_true(grid.top + grid.height < COUNTDOWN_MIDDLE);
        for (int square = 0; square < rules_squares(&rules); square++) {
            Point centre = layout_centre(&rules, square);
            assert_int_equal((centre.y - grid.top) / grid.cell * rules.width +
                                 (centre.x - grid.left) / grid.cell,
                             square);
        }
    }
}

TEST(json_escapes_what_people_type) {
    char json[64];
    Text text = TEXT_OVER(json);
    json_string(&text, NULL, "\"\\\n\x1f é");
    assert_string_equal(json, "\"\\\"\\\\\\u000a\\u001f é\"");
}

TEST(a_full_text_stays_terminated) {
    char small[4];
    Text text = TEXT_OVER(small);
    text_format(&text, "%d", -2147483647 - 1);
    assert_string_equal(small, "-21");
    assert_true(text.overflowed);
}

TEST(a_result_has_its_line_its_sound_and_its_news) {
    Window *window = first_visit();
    act(window, "sounds", "true");
    play_all(window, "a1 a2 b1 b2 c1");
    static const char *const facts[][2] = {
        {"phase", "ended"},
        {"board.marks", "xxxoo...."},
        {"board.winner", "x"},
        {"board.last", "2"},
        {"board.lines", "[{\"from\":0,\"to\":2}]"},
        {"board.squares.3", "{\"label\":\"a2, O\"}"},
        {"board.faded", "[3,4]"},
        {"board.squares.8", "{\"label\":\"c3, empty\"}"},
        {"status.isResult", "true"},
        {"players.0.winsInWords", "1 win"},
        {"players.1.winsInWords", "0 wins"},
        {"moves.1", "{\"mark\":\"o\",\"square\":\"a2\"}"},
        {"news.words", "X played c1, completing the row from a1 to c1."},
        {"news.sound", "win"},
        {"can.play-again", "true"},
        {"tools.hint", "false"},
    };
    for (int i = 0; i < COUNT_OF(facts); i++)
        assert_seen(window, facts[i][0], facts[i][1]);
}

TEST(a_misere_result_says_why) {
    Window *window = first_visit();
    act(window, "preset", "misere");
    play_all(window, "a1 a2 b1 b2 c1");
    assert_seen(window, "status.headline", "O wins!");
    assert_contains(seen(window, "status.prompt"), "X made a line, which loses.");
}

TEST(what_is_repeated_is_news_again_but_a_hidden_move_is_not) {
    static const char *const steps[][3] = {{"start", "", "New game. It is X's turn"},
                                           {"start", "", "New game. It is X's turn"},
                                           {"aim", "0", "Tap a1 again"},
                                           {"aim", "0", "X played a1."},
                                           {"place", "0", "a1 is taken"},
                                           {"hint", "", "Hint: b2"},
                                           {"hint", "", "Hint: b2"},
                                           {"undo", "", "Took back a1."}};
    Window *window = first_visit();
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int number = window->app.news_number;
        act(window, steps[i][0], steps[i][1]);
        finish_jobs(window);
        assert_int_equal(window->app.news_number, number + 1);
        assert_contains(seen(window, "news.words"), steps[i][2]);
    }
    act(window, "opponent", "computer");
    play_all(window, "b2");
    act(window, "tab", "hotseat");
    int number = window->app.news_number;
    wait_ms(window, COMPUTER_PAUSE_MS);
    assert_int_equal(game_of(window->app.plays)->played, 2);
    assert_int_equal(window->app.news_number, number);
}

TEST(the_longest_names_and_game_are_saved_and_shown_whole) {
    char name[NAME_BYTES + 1] = {0}, expected[3 * NAME_BYTES];
    memset(name, 'W', NAME_BYTES);
    Window *window = first_visit();
    act(window, "tab", "hotseat");
    act(window, "first-name", name);
    act(window, "second-name", name);
    act(window, "preset", "15x15");
    act(window, "line", "15");
    act(window, "keep-result", "true");
    act(window, "start", "");
    for (Random random = {1}; !board_in(window)->over;)
        try_number(window, "place", random_below(&random, MAX_SQUARES));
    reload(window);
    assert_int_equal(game_in(window)->played, MAX_SQUARES);
    snprintf(expected, sizeof expected, "%s (X) tied with %s (O) (Review)", name, name);
    assert_string_equal(seen_games(window), expected);
    act(window, "review", "");
    snprintf(expected, sizeof expected, "%s (X) played %s", name, seen(window, "moves.224.square"));
    assert_seen(window, "review.moves.224.words", expected);
    Window *other = another_device();
    act(other, "follow", seen(window, "link"));
    assert_int_equal(game_in(other)->played, MAX_SQUARES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_gains_hours_only_from_an_hour),
        cmocka_unit_test(every_grid_fills_the_canvas_and_has_each_centre_in_its_square),
        cmocka_unit_test(json_escapes_what_people_type),
        cmocka_unit_test(a_full_text_stays_terminated),
        cmocka_unit_test(a_result_has_its_line_its_sound_and_its_news),
        cmocka_unit_test(a_misere_result_says_why),
        cmocka_unit_test(what_is_repeated_is_news_again_but_a_hidden_move_is_not),
        cmocka_unit_test(the_longest_names_and_game_are_saved_and_shown_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
