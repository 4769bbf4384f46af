// A result stays once it is earned, whatever arrives from elsewhere and whatever is full.
#include "support/reading.h"
#include "support/seen.h"

#define X_WINS "a1 a2 b1 b2 c1"

static void x_wins(Window *window) {
    world.now_ms += 1000;
    act(window, "start", "");
    play_all(window, X_WINS);
}

static void import_into(Window *window, const Window *other) {
    world.now_ms += 1000;
    act(window, "import", exported(other));
}

// Returns the last link, which is valid until the next call.
static const char *play_by_links(Window *first, Window *second, const char *moves) {
    static char link[LINK_BYTES];
    for (int turn = 0; *moves; moves = next_word(moves), turn++) {
        Window *mover = turn % 2 ? second : first;
        try_number(mover, "place", square_named(&STANDARD_RULES, moves));
        snprintf(link, sizeof link, "%s", seen(mover, "link"));
        act(mover, "link-shared", link);
        act(turn % 2 ? first : second, "follow", link);
    }
    return link;
}

TEST(a_reset_applies_to_its_own_devices_games) {
    for (int reset_here = 0; reset_here < 2; reset_here++) {
        Window *here = first_visit(), *there = another_device();
        Window *reset = reset_here ? here : there, *other = reset_here ? there : here;
        x_wins(other);
        x_wins(reset);
        act(reset, "reset-score", "");
        x_wins(reset);
        for (int times = 0; times < 2; times++) {
            import_into(here, there);
            reload(here);
            assert_string_equal(seen_score(here), "X 2-0-0, O 0-2-0");
        }
    }
}

TEST(ones_own_last_link_on_a_second_device_leaves_the_win_a_win) {
    Window *ann = first_visit(), *joe = another_device(), *tablet = another_device();
    act(ann, "play-friend", "");
    act(tablet, "follow", play_by_links(ann, joe, X_WINS));
    assert_string_equal(seen_score(tablet), "");
    assert_string_equal(seen_games(tablet), "X beat O (Review)");
    import_into(ann, tablet);
    import_into(tablet, ann);
    import_into(joe, ann);
    assert_string_equal(seen_score(ann), "You v friends 1-0-0");
    assert_string_equal(seen_score(tablet), "You v friends 1-0-0");
    assert_string_equal(seen_score(joe), "You v friends 0-1-0");
}

TEST(a_finished_game_outweighs_a_copy_that_was_undone_and_played_on) {
    Window *a = first_visit(), *b = another_device();
    play_all(a, "a1 a2 b1");
    import_into(b, a);
    reload(b);
    play_all(b, "b2 c1");
    act(a, "undo", "");
    play_all(a, "c3");
    import_into(b, a);
    import_into(a, b);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(seen_score(i ? a : b), "X 1-0-0, O 0-1-0");
        assert_contains(exported(i ? a : b), "x-a1-a2-c3");
    }
}

TEST(a_shared_game_that_comes_back_finished_is_a_copy) {
    Window *ann = first_visit(), *joe = another_device();
    play_all(ann, "a1 a2");
    act(joe, "follow", seen(ann, "link"));
    play_all(joe, "b1 b2 c1");
    act(ann, "follow", seen(joe, "link"));
    assert_contains(seen(ann, "notice.words"), "so it is a copy");
    assert_string_equal(seen_games(ann), "X beat O (Review), X v O (Continue)");
    assert_string_equal(seen_score(ann), "");
}

TEST(the_link_of_a_dropped_rematch_opens_the_one_that_is_played) {
    Window *ann = first_visit(), *joe = another_device();
    char links[2][LINK_BYTES];
    act(ann, "play-friend", "");
    play_by_links(ann, joe, X_WINS);
    for (int i = 0; i < 2; i++) {
        Window *window = i ? joe : ann;
        act(window, "play-again", "");
        play_all(window, i ? "c3" : "b2");
        snprintf(links[i], LINK_BYTES, "%s", seen(window, "link"));
        act(window, "link-shared", links[i]);
    }
    act(joe, "follow", links[0]);
    for (int times = 0; times < 2; times++)
        for (int i = 0; i < 2; i++) {
            act(i ? joe : ann, "follow", links[1]);
            assert_seen(i ? joe : ann, "board.marks", "....x....");
        }
    assert_string_equal(seen_games(joe),
                        "You v a friend (Continue), You lost to a friend (Review)");
}

TEST(a_game_can_be_removed_and_put_back_and_its_result_stays) {
    Window *one = first_visit(), *two = another_window(one);
    x_wins(one);
    act(one, "dialog", "games");
    char id[16];
    snprintf(id, sizeof id, "%s", seen(one, "games.0.id"));
    act(one, "remove-game", id);
    hear(two);
    assert_string_equal(seen_games(two), "");
    assert_string_equal(seen_score(two), "X 1-0-0, O 0-1-0");
    act(one, "undo-remove", "");
    hear(two);
    assert_string_equal(seen_games(two), "X beat O (Review)");
}

TEST(each_removal_can_be_undone_and_a_backup_undoes_them_too) {
    Window *window = first_visit();
    x_wins(window);
    act(window, "start", "");
    play_all(window, "b2");
    char *backup = strdup(exported(window));
    for (int by_import = 0; by_import < 2; by_import++) {
        for (int i = 0; i < 2; i++) {
            act(window, "dialog", "games");
            act(window, "remove-game", seen(window, "games.0.id"));
        }
        assert_string_equal(seen_games(window), "");
        if (by_import) {
            act(window, "import", backup);
            assert_seen(window, "notice.words", "Imported 2 games.");
        } else {
            act(window, "undo-remove", "");
            act(window, "undo-remove", "");
            assert_seen(window, "board.marks", "....x....");
        }
        assert_string_equal(seen_games(window), "X v O (Continue), X beat O (Review)");
    }
    free(backup);
}

TEST(a_game_that_ended_two_ways_is_two_games_however_often_files_cross) {
    Window *a = first_visit(), *b = another_device();
    play_all(a, "a1 a2 b1");
    import_into(b, a);
    reload(b);
    play_all(b, "b2 c1");
    play_all(a, "b2 c3 c2");
    for (int i = 0; i < 4; i++)
        import_into(i % 2 ? a : b, i % 2 ? b : a);
    assert_int_equal(games_in(a), 2);
    assert_int_equal(games_in(b), 2);
}

static void name_players(Window *window, const char *first, const char *second) {
    act(window, "tab", "hotseat");
    act(window, "first-name", first);
    act(window, "second-name", second);
    act(window, "start", "");
}

TEST(playing_again_is_between_the_same_two_players) {
    Window *one = first_visit(), *two = another_window(one);
    name_players(one, "Ann", "Joe");
    play_all(one, "a1 a2");
    GameId game = game_in(one)->id;
    name_players(two, "Kim", "Lee");
    hear(one);
    for (int continued = 0; continued < 2; continued++) {
        Window *window = continued ? two : one;
        if (continued) {
            play_all(one, "a1 a2");
            game = game_in(one)->id;
            hear(two);
            open_by_id(two, game);
        }
        play_all(window, "b1 b2 c1");
        act(window, "play-again", "");
        assert_true(game_in(window)->id != game);
        assert_seen(window, "status.headline", "Ann (X) to move");
    }
}

TEST(the_warning_stays_while_nothing_can_be_saved) {
    Window *full = first_visit(), *other = another_device();
    full->storage->full = true;
    play_all(full, X_WINS);
    assert_contains(seen(full, "unsaved"), "nothing is saved");
    for (int game = 0; game < 8; game++)
        x_wins(other);
    import_into(full, other);
    assert_contains(seen(full, "notice.words"), "saved: 0 of 8.");
    assert_contains(seen(full, "unsaved"), "nothing is saved");
    full->storage->full = false;
    act(full, "tick", "");
    assert_seen(full, "unsaved", "");
}

TEST(a_games_date_is_the_clocks_even_after_the_clock_was_wrong) {
    Window *window = first_visit();
    world.now_ms += 200 * DAY_MS;
    play_all(window, "b2");
    world.now_ms = 1.7e12;
    play_all(window, "a1");
    act(window, "dialog", "games");
    assert_seen(window, "games.0.date", "1700000000000");
}

TEST(a_long_score_is_ranked_and_leaves_nobody_out) {
    Window *window = first_visit();
    for (int game = 0; game < 101 + 50; game++) {
        char first[16], second[16];
        snprintf(first, sizeof first, "A%d", lesser(game, 100));
        snprintf(second, sizeof second, "B%d", game % 101);
        name_players(window, first, second);
        play_all(window, X_WINS);
    }
    act(window, "dialog", "games");
    assert_seen(window, "score.0.title", "A100");
    assert_seen(window, "score.0.wins", "51");
    assert_non_null(seen(window, "score.201.title"));
}

TEST(a_name_that_cannot_be_seen_is_no_name) {
    static const char *const NAMES[] = {"\u2060", "\u200b \ufeff", "\u3164", "\u2800\u00ad"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Window *window = first_visit();
        name_players(window, NAMES[i], "");
        assert_seen(window, "status.headline", "Player 1 (X) to move");
    }
}

TEST(a_reload_keeps_this_windows_game) {
    Window *one = first_visit();
    play_all(one, "b2");
    Window *two = another_window(one);
    act(two, "follow", "classic/ttt1-3x3-3-x-a1-c3");
    close_window(two);
    hear(one);
    reload(one);
    assert_seen(one, "board.marks", "....x....");
}

TEST(a_position_pasted_again_is_the_position) {
    Window *window = first_visit();
    for (int times = 0; times < 3; times++) {
        act(window, "open-pasted", "xo./.x./...");
        assert_seen(window, "board.marks", "xo..x....");
        play_all(window, "a2 c3");
    }
}

TEST(results_past_the_lists_limit_count_once) {
    enum { WON = MAX_GAMES + 200 };
    static char file[WON * 100];
    char *end = file + sprintf(file, "tictactoe-save\t2\n");
    for (int id = 1; id <= WON; id++)
        end += sprintf(end,
                       "game.%012x\ttab=classic\trecord=ttt1-3x3-3-x-a1-a2-b1-b2-c1\tplayed=5\t"
                       "changed=%d\n",
                       id, id);
    sprintf(end, "end\n");
    Window *one = first_visit(), *two = another_device();
    act(one, "import", file);
    assert_seen(one, "notice.words",
                "Imported 5000 games. Of 200 older games, only the results are kept.");
    act(one, "import", file);
    x_wins(one);
    reload(one);
    import_into(two, one);
    act(two, "import", file);
    assert_string_equal(seen_score(one), "X 5201-0-0, O 0-5201-0");
    assert_string_equal(seen_score(two), "X 5201-0-0, O 0-5201-0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_applies_to_its_own_devices_games),
        cmocka_unit_test(ones_own_last_link_on_a_second_device_leaves_the_win_a_win),
        cmocka_unit_test(a_finished_game_outweighs_a_copy_that_was_undone_and_played_on),
        cmocka_unit_test(a_shared_game_that_comes_back_finished_is_a_copy),
        cmocka_unit_test(the_link_of_a_dropped_rematch_opens_the_one_that_is_played),
        cmocka_unit_test(a_game_can_be_removed_and_put_back_and_its_result_stays),
        cmocka_unit_test(each_removal_can_be_undone_and_a_backup_undoes_them_too),
        cmocka_unit_test(a_game_that_ended_two_ways_is_two_games_however_often_files_cross),
        cmocka_unit_test(playing_again_is_between_the_same_two_players),
        cmocka_unit_test(the_warning_stays_while_nothing_can_be_saved),
        cmocka_unit_test(a_games_date_is_the_clocks_even_after_the_clock_was_wrong),
        cmocka_unit_test(a_long_score_is_ranked_and_leaves_nobody_out),
        cmocka_unit_test(a_name_that_cannot_be_seen_is_no_name),
        cmocka_unit_test(a_reload_keeps_this_windows_game),
        cmocka_unit_test(a_position_pasted_again_is_the_position),
        cmocka_unit_test(results_past_the_lists_limit_count_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
