// Migration of the save of release 1.0.0.
#include "store/version_1.h"
#include "support/reading.h"
#include "support/seen.h"

static char save[4096];

static Window *migrating(const char *sample) {
    snprintf(save, sizeof save, "%s", sample_text(sample));
    return first_visit_after(save);
}

TEST(the_sample_opens_whole_at_every_visit) {
    Window *window = migrating("save-v1.txt");
    for (int visits = 0; visits < 2; visits++, act(window, "tab", "hotseat"), reload(window)) {
        assert_seen(window, "status.headline", "Zoë (O) to move");
        assert_seen(window, "players.0.title", "小明");
        assert_seen(window, "options.names", "[\"Zoë\",\"小明\"]");
        assert_seen(window, "options.rules.misere", "true");
        assert_seen(window, "sounds", "true");
        assert_seen(window, "options.keepsResult", "true");
        assert_string_equal(seen_score(window), "Zoë 1-0-0, 小明 0-1-0");
        assert_int_equal(games_in(window), 5);
        act(window, "dialog", "games");
        assert_contains(seen(window, "games"), "[\"Hot seat\",\"0:12\"],\"date\":null");

        act(window, "tab", "classic");
        assert_seen(window, "status.clock", "1:05");
        assert_seen(window, "options.showsValues", "true");
        assert_seen(window, "options.level", "hard");
        assert_seen(window, "options.opponent", "computer");
        assert_true(game_in(window)->played == 3 && game_in(window)->record.count == 4);
        assert_string_equal(seen_score(window), "You v Easy 3-2-1");
        assert_contains(seen_games(window), "You beat Easy (Review)");
        assert_contains(seen_games(window), "X v O (Continue)");
    }
}

// Release 1.0.0 wrote this sample after some hundreds of random actions.
TEST(a_well_used_save_keeps_its_totals_and_each_game_once) {
    Window *window = migrating("save-v1-played.txt");
    assert_int_equal(games_in(window), 13);
    assert_seen(window, "status.headline", "O wins!");
    assert_string_equal(seen_score(window),
                        "O 3-1-0, X 1-3-0, You v Random 1-2-1, You v Easy 0-2-1");
    act(window, "tab", "hotseat");
    assert_seen(window, "phase", "attract");
    assert_string_equal(seen_score(window), "Player 2 2-0-0, Zoë 0-2-0");
}

TEST(an_undone_ending_is_not_taken_for_the_finished_game) {
    Window *window =
        first_visit_after("tictactoe-save\t1\npage\tclassic\t0\n"
                          "classic\t0\t0\t0\t0\t\t\t0\t1\n"
                          "game\tttt1-3x3-3-x-a1-a2-b1-b2-c1\t5\t0\t0\t1\t0\trandom\t\t\n"
                          "shelved\tttt1-3x3-3-x-a1-a2-b1-b2-c1\t4\t0\t0\t1\t0\trandom\t\t\n"
                          "score\t0\t0\nhotseat\t0\t0\t1\t0\t\t\t0\t0\n"
                          "game\tttt1-3x3-3-x\t0\t0\t0\t0\t0\trandom\t\t\n"
                          "score\t0\t0\nend\n");
    assert_string_equal(seen_games(window), "X beat O (Review), X v O (Continue)");
}

TEST(migrating_again_writes_nothing_and_undoes_nothing) {
    Window *window = migrating("save-v1.txt");
    act(window, "sounds", "false");
    act(window, "first-name", "");
    play_all(window, "a1");
    int writes = window->storage->writes;
    reload(window);
    assert_int_equal(window->storage->writes, writes);
    assert_seen(window, "sounds", "false");
    assert_seen(window, "options.names.0", "");
    assert_seen(window, "board.marks", "o...x....");
    assert_int_equal(games_in(window), 5);
}

TEST(what_the_old_release_adds_later_is_added_once) {
    Window *window = migrating("save-v1.txt");
    strstr(save, "tally\t3")[strlen("tally\t")] = '4';
    reload(window);
    act(window, "import", exported(window));
    act(window, "tab", "classic");
    assert_string_equal(seen_score(window), "You v Easy 4-2-1");
}

TEST(the_save_can_be_imported_as_a_file_twice) {
    Window *window = first_visit();
    for (int times = 0; times < 2; times++)
        act(window, "import", sample_text("save-v1.txt"));
    assert_int_equal(games_in(window), 5);
    assert_string_equal(seen_score(window), "You v Easy 3-2-1");
}

TEST(a_save_cut_anywhere_is_refused_whole) {
    static Store store;
    for (int length = snprintf(save, sizeof save, "%s", sample_text("save-v1.txt")) - 1; length > 0;
         length--) {
        save[length] = '\0';
        store_init(&store);
        assert_false(version_1_read_own(&store, save));
        assert_int_equal(store.games.count + store.setting_count + store.last_game_count +
                             store.games.totals.index.count,
                         0);
    }
    assert_contains(seen(first_visit_after(save), "notice.words"), "could not be read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_opens_whole_at_every_visit),
        cmocka_unit_test(a_well_used_save_keeps_its_totals_and_each_game_once),
        cmocka_unit_test(an_undone_ending_is_not_taken_for_the_finished_game),
        cmocka_unit_test(migrating_again_writes_nothing_and_undoes_nothing),
        cmocka_unit_test(what_the_old_release_adds_later_is_added_once),
        cmocka_unit_test(the_save_can_be_imported_as_a_file_twice),
        cmocka_unit_test(a_save_cut_anywhere_is_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
