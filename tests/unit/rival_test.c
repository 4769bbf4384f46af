// Rival follows the player's results. Here the test makes the computer's moves, to choose those.
#include "store/rival.h"
#include "support/seen.h"

#define WIN "a1 a2 b1 b2 c1"
#define LOSS "a1 a2 b1 b2 c3 c2"
#define TIE "a1 b2 c3 b1 b3 a3 c1 c2 a2"

static void play_game(Window *window, const char *moves) {
    act(window, "start", "");
    play_both_sides(window, moves);
}

static Level strength(const Window *window) {
    return rival_state(&window->app.store, &board_in(window)->rules).level;
}

static Window *against(const char *level) {
    Window *window = first_visit();
    act(window, "level", level);
    return window;
}

TEST(the_steps_are_long_at_first_and_halve_at_each_turn) {
    static const struct {
        const char *moves;
        Level next;
    } GAMES[] = {{WIN, 8}, {WIN, 12}, {TIE, 12}, {LOSS, 10}, {LOSS, 8}, {WIN, 9}, {LOSS, 8}};
    Window *window = against("rival");
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        play_game(window, GAMES[i].moves);
        assert_int_equal(game_in(window)->seats[MARK_O].level, i ? GAMES[i - 1].next : 4);
        assert_int_equal(strength(window), GAMES[i].next);
    }
    assert_seen(window, "status.prompt",
                "Good try. Rival goes down to 8. Would you like to play again?");
    assert_contains(seen(window, "news.words"), "Rival goes down to 8.");
    assert_seen(window, "options.levels.4.title", "Rival 9");
    act(window, "play-again", "");
    assert_seen(window, "options.levels.4.title", "Rival 8");
    assert_string_equal(seen_score(window), "You v Rival 3-3-1");
    assert_contains(seen_games(window), "You lost to Rival 9 (Review), You beat Rival 8");
}

TEST(it_stays_on_the_scale) {
    for (int wins = 0; wins < 2; wins++) {
        Window *window = against("rival");
        for (int game = 0; game < 6; game++)
            play_game(window, wins ? WIN : LOSS);
        assert_int_equal(strength(window), wins ? LEVEL_MASTER : LEVEL_WEAKEST);
        assert_null(strstr(seen(window, "status.prompt"), "Rival"));
    }
}

TEST(a_win_with_help_does_not_raise_it_but_a_loss_lowers_it) {
    static const char *const HELP[][2][2] = {{{"hint", ""}, {"tick", ""}},
                                             {{"show-values", "true"}, {"show-values", "false"}},
                                             {{"undo", ""}, {"redo", ""}},
                                             {{"review", ""}, {"go-back", ""}},
                                             {{"set-up", ""}, {"go-back", ""}}};
    for (int i = 0; i < 2 * COUNT_OF(HELP); i++) {
        bool wins = i % 2;
        Window *window = against("rival");
        play_game(window, "a1 a2");
        for (int step = 0; step < 2; step++) {
            act(window, HELP[i / 2][step][0], HELP[i / 2][step][1]);
            finish_jobs(window);
        }
        reload(window);
        play_both_sides(window, wins ? "b1 b2 c1" : "b1 b2 c3 c2");
        assert_int_equal(strength(window), wins ? 4 : 2);
        assert_contains(seen(window, "status.prompt"), wins ? "You had help" : "goes down");
        assert_int_equal(highest_beaten(&window->app.store, &STANDARD_RULES), LEVEL_RANDOM);
    }
}

TEST(a_review_after_the_end_and_a_second_try_change_nothing) {
    Window *window = against("rival");
    play_game(window, WIN);
    act(window, "review", "");
    act(window, "review-step", "5");
    act(window, "try-again", "");
    play_both_sides(window, "c3 c2");
    assert_seen(window, "status.headline", "O wins!");
    assert_int_equal(strength(window), 8);
    assert_int_equal(highest_beaten(&window->app.store, &STANDARD_RULES), 4);
}

TEST(stepping_back_from_the_end_is_help_only_if_a_move_then_changes) {
    Window *window = against("rival");
    play_game(window, WIN);
    for (int i = 0; i < 4; i++)
        act(window, i < 2 ? "undo" : "redo", "");
    assert_int_equal(strength(window), 8);
    assert_int_equal(highest_beaten(&window->app.store, &STANDARD_RULES), 4);

    play_game(window, LOSS);
    act(window, "undo", "");
    play_both_sides(window, "c1");
    assert_contains(seen(window, "status.prompt"), "You had help, so Rival stays at 8.");
}

TEST(it_begins_above_a_win_and_below_a_loss) {
    static const struct {
        const char *games[3][2]; // each a level and its moves
        Level first;
    } PASTS[] = {
        {{{"random", WIN}}, 4},
        {{{"easy", WIN}}, 5},
        {{{"master", WIN}}, 20},
        {{{"easy", TIE}}, 4},
        {{{"easy", LOSS}}, 3},
        {{{"hard", LOSS}}, 4},
        {{{"random", LOSS}, {"random", LOSS}, {"random", WIN}}, 1},
        {{{"easy", WIN}, {"master", LOSS}, {"random", LOSS}}, 5},
    };
    for (int i = 0; i < COUNT_OF(PASTS); i++) {
        Window *window = first_visit();
        for (int game = 0; game < COUNT_OF(PASTS[i].games) && PASTS[i].games[game][0]; game++) {
            act(window, "level", PASTS[i].games[game][0]);
            play_game(window, PASTS[i].games[game][1]);
        }
        assert_int_equal(strength(window), PASTS[i].first);
    }
}

TEST(each_kind_of_game_has_its_own_number_which_can_be_set) {
    Window *window = against("rival");
    play_game(window, WIN);
    act(window, "preset", "4x4");
    assert_seen(window, "options.levels.4.title", "Rival 4");
    act(window, "rival-strength", "15");
    reload(window);
    assert_seen(window, "options.levels.4.title", "Rival 15");
    play_game(window, "a1 a2 b1 b2 c1 c2 d1");
    assert_int_equal(strength(window), 16);
    act(window, "preset", "3x3");
    act(window, "dialog", "more");
    assert_seen(window, "rival.strength", "8");
    assert_contains(seen(window, "rival.beaten"), ": 4");
}

TEST(an_old_game_that_is_won_late_does_not_move_it) {
    Window *window = against("rival");
    play_game(window, "a1 a2");
    GameId old = game_in(window)->id;
    play_game(window, WIN);
    open_by_id(window, old);
    play_both_sides(window, "b1 b2 c1");
    assert_int_equal(strength(window), 8);
}

TEST(windows_and_devices_with_the_same_games_agree) {
    Window *one = against("rival"), *two = another_window(one), *far = another_device();
    play_game(one, WIN);
    hear(two);
    play_game(two, WIN);
    hear(one);
    assert_int_equal(strength(one), 12);
    act(far, "level", "rival");
    play_game(far, LOSS);
    act(one, "reset-score", "");
    act(far, "import", exported(one));
    act(one, "import", exported(far));
    assert_int_equal(strength(one), strength(far));
    assert_int_equal(highest_beaten(&far->app.store, &STANDARD_RULES), 8);
}

TEST(the_highest_beaten_outlasts_its_game) {
    Window *window = against("hard");
    play_game(window, WIN);
    act(window, "start", "");
    for (int id = 1; id <= MAX_GAMES; id++) {
        char key[ENTRY_KEY_BYTES];
        snprintf(key, sizeof key, "game.%012x", id);
        put_in_storage(window->storage, key, "tab=classic\trecord=ttt1-3x3-3-x-b2\tchanged=9");
    }
    for (int times = 0; times < 2; times++)
        reload(window);
    assert_int_equal(window->app.store.games.totals.index.count, 1);
    assert_int_equal(highest_beaten(&window->app.store, &STANDARD_RULES), LEVEL_HARD);
    assert_int_equal(strength(window), LEVEL_HARD + 1);
}

TEST(it_is_offered_once_after_three_results_alike) {
    for (int wins = 0; wins < 2; wins++) {
        const char *const run = wins ? WIN : LOSS, *const games[] = {run, run, TIE, run, run, run};
        Window *window = against("easy");
        for (int i = 0; i < COUNT_OF(games); i++) {
            assert_null(seen(window, "can.accept-rival"));
            play_game(window, games[i]);
        }
        assert_non_null(seen(window, "can.accept-rival"));
        if (wins) {
            act(window, "accept-rival", "");
            assert_seen(window, "options.level", "rival");
            act(window, "level", "easy");
        }
        reload(window);
        for (int i = 0; i < 3; i++)
            play_game(window, run);
        assert_null(seen(window, "can.accept-rival"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_are_long_at_first_and_halve_at_each_turn),
        cmocka_unit_test(it_stays_on_the_scale),
        cmocka_unit_test(a_win_with_help_does_not_raise_it_but_a_loss_lowers_it),
        cmocka_unit_test(a_review_after_the_end_and_a_second_try_change_nothing),
        cmocka_unit_test(stepping_back_from_the_end_is_help_only_if_a_move_then_changes),
        cmocka_unit_test(it_begins_above_a_win_and_below_a_loss),
        cmocka_unit_test(each_kind_of_game_has_its_own_number_which_can_be_set),
        cmocka_unit_test(an_old_game_that_is_won_late_does_not_move_it),
        cmocka_unit_test(windows_and_devices_with_the_same_games_agree),
        cmocka_unit_test(the_highest_beaten_outlasts_its_game),
        cmocka_unit_test(it_is_offered_once_after_three_results_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
