// Version 2 of the save: its entries, its file and its limit.
#include "support/reading.h"
#include "support/reopen.h"
#include "support/seen.h"

#define GAME_FIELDS "tab=classic\trecord=ttt1-3x3-3-x-b2-a1\tplayed=2\tchanged=5"

static Window *importing(const char *file) {
    Window *window = first_visit();
    act(window, "import", file);
    return window;
}

TEST(the_version_2_sample_opens_whole) {
    Window *window = importing(sample_text("save-v2.txt"));
    assert_seen(window, "notice.words", "Imported 10 games.");
    assert_string_equal(exported(window), sample_text("save-v2.txt"));
    reload(window);
    assert_seen(window, "status.headline", "Zoë (O) to move");
    assert_seen(window, "status.clock", "0:04");
    assert_seen(window, "sounds", "true");
    assert_string_equal(seen_score(window), "Zoë 1-0-0, 小明 0-1-0");
    assert_string_equal(
        seen_games(window),
        "X v O (Continue), You v a friend (Waiting), X v O (Continue), X v O (Continue), "
        "X beat O (Review), 小明 v Zoë (Continue), You v Hard (Continue), "
        "You beat Easy (Review), Zoë beat 小明 (Review), X v O (Continue)");
    act(window, "tab", "classic");
    assert_seen(window, "board.marks", "xo..x....");
    assert_string_equal(seen_score(window), "");
    act(window, "undo-reset", "");
    assert_string_equal(seen_score(window), "You v Easy 3-2-1, X 1-0-0, O 0-1-0");
}

TEST(the_sample_with_rival_a_live_game_and_lessons_opens_whole) {
    const char *sample = sample_text("save-v2-rival-live-learn.txt");
    Window *window = importing(sample);
    assert_string_equal(exported(window), sample);
    reload(window);
    assert_seen(window, "status.headline", "Waiting for your friend");
    assert_seen(window, "options.ownName", "Zoë");
    assert_string_equal(seen_score(window), "You v Rival 2-1-0");
    act(window, "dialog", "learn");
    assert_seen(window, "courses.0.lessons.2.progress", "1 of 5");
    assert_seen(window, "courses.0.lessons.4.progress", "1 of 45");
    static const char *const RIVALS[][2] = {
        {"3x3", "Rival 6"}, {"4x4", "Rival 15"}, {"15x15", "Rival 10"}};
    act(window, "level", "rival");
    for (int i = 0; i < COUNT_OF(RIVALS); i++) {
        act(window, "preset", RIVALS[i][0]);
        assert_seen(window, "options.levels.4.title", RIVALS[i][1]);
    }
    act(window, "tab", "hotseat");
    assert_seen(window, "activity", "editor");
    act(window, "tab", "puzzles");
    assert_seen(window, "status.headline", "X to play and win in 2");
}

TEST(importing_twice_adds_nothing_twice) {
    Window *one = first_visit(), *two = another_device();
    play_all(one, "a1 a2 b1 b2 c1");
    play_all(two, "a1 a2 b1 b2 c1");
    act(two, "import", exported(one));
    assert_seen(two, "notice.words", "Imported 1 game.");
    act(two, "import", exported(one));
    assert_seen(two, "notice.words", "Imported. The file holds no new game.");
    act(one, "import", exported(two));
    reload(one);
    assert_seen(one, "players.0.wins", "2");
    assert_seen(two, "players.0.wins", "2");
}

TEST(a_game_played_on_in_two_places_keeps_both_courses) {
    Window *one = first_visit(), *two = another_device();
    play_all(one, "a1 a2 b1");
    act(two, "import", exported(one));
    reload(two);
    play_all(one, "b2 c1");
    play_all(two, "c1");
    for (int times = 0; times < 2; times++)
        act(two, "import", exported(one));
    assert_seen(two, "status.headline", "X wins!");
    assert_int_equal(games_in(two), 2);
}

TEST(a_cut_file_says_so_and_gives_only_whole_lines) {
    char whole[4096], cut[4096];
    int length = snprintf(whole, sizeof whole, "%s", sample_text("save-v2.txt"));
    for (length -= 2; length >= 0; length--) {
        snprintf(cut, sizeof cut, "%.*s", length, whole);
        static Store store;
        store_init(&store);
        assert_int_not_equal(import_file(&store, cut, 1).status, FILE_READ);
        Text text = TEXT_OVER(cut);
        save_write_file(&store, &text);
        assert_memory_equal(cut, whole, text.length - strlen("end\n"));
    }
    assert_contains(seen(importing("tictactoe-save\t2\ngame.0"), "notice.words"), "cut off");
    assert_contains(seen(importing("tictactoe-save\t3\nend\n"), "notice.words"), "newer version");
    assert_contains(seen(importing("<html>"), "notice.words"), "not an export");
}

TEST(an_editors_line_ends_do_no_harm_but_a_mangled_key_is_reported) {
    Window *window =
        importing("tictactoe-save\t2 \r\n\r\ngame.000000000001\t" GAME_FIELDS " \r\nend ");
    assert_seen(window, "notice.words", "Imported 1 game.");
    window = importing("tictactoe-save\t2\nGame.000000000001\t" GAME_FIELDS "\nend\n");
    assert_contains(seen(window, "notice.words"), "damaged");
}

TEST(unknown_fields_settings_kinds_and_tabs_are_no_damage) {
    static const char *const entries[][2] = {
        {"game.000000000001", "colour=red\t" GAME_FIELDS "\tmood=calm"},
        {"game.000000000002", "tab=blitz\trecord=ttt1-3x3-3-x-c3\tplayed=1\tchanged=9"},
        {"setting.blitz.speed", "value=fast\tchanged=5"},
        {"setting.tab", "value=blitz\tchanged=5"},
        {"trophy.gold", "anything"},
    };
    Window *window = first_visit();
    for (int i = 0; i < COUNT_OF(entries); i++)
        put_in_storage(window->storage, entries[i][0], entries[i][1]);
    reload(window);
    assert_seen(window, "notice.words", "");
    assert_seen(window, "tab.name", "classic");
    open_from_list(window, 0);
    reload(window);
    assert_seen(window, "board.marks", "........x");
    assert_int_equal(games_in(window), 2);
    assert_contains(exported(window), "setting.blitz.speed\tvalue=fast");
    for (int i = 0; i < COUNT_OF(entries); i++)
        assert_string_equal(stored(window->storage, entries[i][0]), entries[i][1]);
}

TEST(a_damaged_entry_is_mentioned_once_and_left_as_it_is) {
    Window *window = first_visit();
    put_in_storage(window->storage, "game.000000000001", "tab=classic\trecord=ttt1-3x");
    put_in_storage(window->storage, "game.000000000002", GAME_FIELDS);
    reload(window);
    assert_contains(seen(window, "notice.words"), "could not be read");
    reload(window);
    assert_seen(window, "notice.words", "");
    assert_int_equal(games_in(window), 1);
    assert_string_equal(stored(window->storage, "game.000000000001"),
                        "tab=classic\trecord=ttt1-3x");
}

TEST(a_reset_without_a_possible_stamp_is_damaged_and_stays_out_of_an_export) {
    static const char *const keys[] = {"setting.classic.reset", "setting.hotseat.earlier-reset"};
    static const char *const fields[] = {"value=soon\tchanged=5", "value=6\tchanged=5"};
    for (int i = 0; i < COUNT_OF(keys) * COUNT_OF(fields); i++) {
        Window *window = first_visit();
        put_in_storage(window->storage, keys[i / COUNT_OF(fields)], fields[i % COUNT_OF(fields)]);
        reload(window);
        assert_contains(seen(window, "notice.words"), "could not be read");
        assert_null(strstr(exported(window), "reset"));
    }
}

TEST(an_absurd_stamp_does_not_spoil_later_entries) {
    Window *window = importing("tictactoe-save\t2\nsetting.a\tchanged=999999999999999\nend\n");
    play_all(window, "b2");
    reload(window);
    assert_seen(window, "notice.words", "");
    assert_int_equal(games_in(window), 1);
}

TEST(copies_from_the_same_millisecond_merge_alike_in_either_order) {
    static const char *const cases[][3] = {
        {"setting.tab", "value=a\tchanged=5", "value=b\tchanged=5"},
        {"game.000000000001", GAME_FIELDS, "tab=hotseat\t" GAME_FIELDS},
        {"front.classic", "id=000000000001\t" GAME_FIELDS, "id=000000000002\t" GAME_FIELDS},
    };
    static Store store;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char merged[2][200];
        for (int order = 0; order < 2; order++) {
            store_init(&store);
            assert_true(save_read_entry(&store, cases[i][0], cases[i][1 + order], FROM_FILE));
            assert_true(save_read_entry(&store, cases[i][0], cases[i][2 - order], FROM_FILE));
            Text text = TEXT_OVER(merged[order]);
            save_write_entry(&store, cases[i][0], &text);
        }
        assert_string_equal(merged[0], merged[1]);
    }
}

TEST(past_the_limit_the_oldest_finished_game_goes) {
    static const char FINISHED[] = "tab=classic\trecord=ttt1-3x3-3-x-a1-a2-b1-b2-c1\tplayed=5";
    char key[ENTRY_KEY_BYTES], text[200];
    Window *window = first_visit();
    put_in_storage(window->storage, "game.000000000001", GAME_FIELDS);
    for (int id = 2; id <= MAX_GAMES; id++) {
        snprintf(key, sizeof key, "game.%012x", id);
        snprintf(text, sizeof text, "%s\tchanged=%d", FINISHED, 10 + id);
        put_in_storage(window->storage, key, text);
    }
    reload(window);
    play_all(window, "b2");
    assert_int_equal(games_in(window), MAX_GAMES);
    assert_non_null(stored(window->storage, "game.000000000001"));
    assert_null(stored(window->storage, "game.000000000002"));
    assert_non_null(stored(window->storage, "game.000000000003"));
    snprintf(text, sizeof text, "tictactoe-save\t2\ngame.000000000002\t%s\tchanged=12\nend\n",
             FINISHED);
    act(window, "import", text);
    assert_seen(window, "notice.words", "Imported. The file holds no new game.");
}

static int accepted_mutants(const char *original, bool (*check)(const char *)) {
    static const char alphabet[] = "0123456789abxo.-/\t\n\xc3";
    Random random = {5};
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        char mutant[4096];
        int length = snprintf(mutant, sizeof mutant, "%s", original),
            at = random_below(&random, length);
        if (round % 3 == 0)
            memmove(mutant + at, mutant + at + 1, (size_t)(length - at));
        else
            mutant[at] = alphabet[random_below(&random, COUNT_OF(alphabet) - 1)];
        accepted += check(mutant);
    }
    return accepted;
}

TEST(mutated_inputs_are_refused_or_reopen_unchanged) {
    assert_in_range(accepted_mutants(sample_text("save-v1.txt"), reopen_version_1), 20, 500);
    assert_in_range(accepted_mutants(sample_text("save-v2.txt"), reopen_file), 20, 500);
    assert_in_range(accepted_mutants("game.0a1b2c3d4e5f\t" GAME_FIELDS, reopen_entry), 20, 500);
    assert_in_range(accepted_mutants("ttt1-4x4-3-x-a1-a2-b1-b2-c1", reopen_record), 20, 500);
    assert_in_range(accepted_mutants("xo../.x../..../....", reopen_position), 20, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_2_sample_opens_whole),
        cmocka_unit_test(the_sample_with_rival_a_live_game_and_lessons_opens_whole),
        cmocka_unit_test(importing_twice_adds_nothing_twice),
        cmocka_unit_test(a_game_played_on_in_two_places_keeps_both_courses),
        cmocka_unit_test(a_cut_file_says_so_and_gives_only_whole_lines),
        cmocka_unit_test(an_editors_line_ends_do_no_harm_but_a_mangled_key_is_reported),
        cmocka_unit_test(unknown_fields_settings_kinds_and_tabs_are_no_damage),
        cmocka_unit_test(a_damaged_entry_is_mentioned_once_and_left_as_it_is),
        cmocka_unit_test(a_reset_without_a_possible_stamp_is_damaged_and_stays_out_of_an_export),
        cmocka_unit_test(an_absurd_stamp_does_not_spoil_later_entries),
        cmocka_unit_test(copies_from_the_same_millisecond_merge_alike_in_either_order),
        cmocka_unit_test(past_the_limit_the_oldest_finished_game_goes),
        cmocka_unit_test(mutated_inputs_are_refused_or_reopen_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
