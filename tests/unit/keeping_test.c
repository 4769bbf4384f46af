#include "session/history.h"
#include "session/keeping.h"
#include "session/thinking.h"
#include "support/check.h"

static App first, second;
static Save scratch;
static char stored[SAVE_BYTES];
static Loaded dice;

static Session *visit(App *app, double now_ms) {
    app_init(app, loaded_chance(&dice), now_ms);
    app_restore(app, stored, &scratch);
    return &app->sessions[CLASSIC];
}

static Session *first_visit(void) {
    stored[0] = '\0';
    return visit(&first, 0);
}

static void store(App *app) {
    static char next[SAVE_BYTES];
    Text text = TEXT_OVER(next);
    assert_true(app_save(app, stored, &scratch, &text));
    memcpy(stored, next, text.length + 1);
    app_saved(app);
}

static void x_wins(Session *session) {
    session_start(session);
    play_all(session, "a1 a2 b1 b2 c1");
}

static int wins(const Session *session, const char *name) {
    return score_find(&session->score, name)->wins;
}

TEST(time_with_the_page_closed_does_not_count) {
    Session *session = first_visit();
    play_all(session, "b2");
    store(&first);
    wait_ms(session, 7000);
    assert_false(app_wants_saving(&first));
    app_leaving(&first);
    store(&first);
    session = visit(&second, 1e9);
    wait_ms(session, 1000);
    assert_int_equal(session->sitting.match.elapsed_ms, 8000);
    assert_int_equal(session->board.marks[4], MARK_X);
}

TEST(a_game_counts_once_across_undo_retry_and_reload) {
    Session *session = first_visit();
    x_wins(session);
    session_undo(session);
    session_redo(session);
    session_review(session, &session->score.recent[0]);
    session_try_again(session);
    store(&first);
    session = visit(&second, 0);
    play_all(session, "c3 c2");
    assert_string_equal(headline(session), "O wins!");
    assert_true(wins(session, "X") == 1 && wins(session, "O") == 0 &&
                session->score.recent_count == 1);
    assert_int_equal(session->sitting.finished.played, 6);
}

TEST(two_windows_add_to_one_score_and_keep_each_others_games) {
    Session *one = first_visit(), *two = visit(&second, 0);
    x_wins(one);
    x_wins(two);
    store(&first);
    store(&second);
    app_merge_scores(&first, stored, &scratch);
    assert_true(wins(one, "X") == 2 && wins(two, "X") == 2);

    session_start(&second.sessions[HOT_SEAT]);
    store(&second);
    x_wins(one);
    store(&first);
    assert_int_equal(wins(visit(&second, 0), "X"), 3);
    assert_false(second.sessions[HOT_SEAT].sitting.attract);
}

TEST(games_played_while_storage_fails_are_saved_once_it_works) {
    static char lost[SAVE_BYTES];
    Session *session = first_visit();
    for (int game = 1; game <= 30; game++) {
        x_wins(session);
        Text text = TEXT_OVER(lost);
        if (game == 1 || game == 4)
            store(&first);
        else
            assert_true(app_save(&first, stored, &scratch, &text));
        assert_int_equal(wins(session, "X"), game);
    }
    store(&first);
    assert_int_equal(wins(visit(&second, 0), "X"), 30);
    assert_int_equal(second.sessions[CLASSIC].score.recent_count, MAX_RECENT);
}

TEST(a_reset_reaches_other_windows_and_can_be_undone) {
    Session *one = first_visit();
    x_wins(one);
    store(&first);
    Session *two = visit(&second, 0);
    session_reset_score(one);
    store(&first);
    app_merge_scores(&second, stored, &scratch);
    assert_int_equal(wins(two, "X"), 0);
    session_reset_score(one);
    store(&first);
    assert_int_equal(wins(visit(&second, 0), "X"), 1);
}

TEST(the_score_goes_by_name_and_drops_the_longest_absent) {
    first_visit();
    Session *session = &first.sessions[HOT_SEAT];
    session_enter_name(session, 0, "Joe");
    for (int game = 0; game < MAX_TALLIES; game++) {
        char name[24];
        snprintf(name, sizeof name, "Guest %d", game);
        session_enter_name(session, 1, name);
        x_wins(session);
    }
    assert_int_equal(wins(session, "Joe"), MAX_TALLIES);
    assert_int_equal(score_find(&session->score, "Guest 0")->losses, 0);
    assert_int_equal(score_find(&session->score, "Guest 1")->losses, 1);
}

TEST(a_link_replaces_a_game_that_can_be_brought_back) {
    Session *session = first_visit();
    play_all(session, "c3");
    app_follow(&first, "classic/ttt1-3x3-3-x-a1-a1");
    assert_contains(first.notice, "move 2, a1");
    assert_int_equal(session->board.last, 8);
    app_follow(&first, "classic/ttt1-4x4-4-o-a1");
    play_all(session, "b1");
    app_open_pasted(&first, "ttt1-4x4-4-o-a1-b1-c1");
    assert_int_equal(session->board.open, 13);
    session_bring_back(session);
    assert_true(session->board.last == 8 && session->board.open == 8);
    session_bring_back(session);
    assert_int_equal(session->board.open, 13);
}

TEST(retries_and_links_do_not_push_out_a_game_of_ones_own) {
    Session *session = first_visit();
    x_wins(session);
    session_start(session);
    play_all(session, "c3 b3 a3");
    for (int round = 0; round < 3 * MAX_SHELVED; round++) {
        session_review(session, &session->sitting.finished);
        session_review_step(session, 5 - round % 4);
        session_try_again(session);
        char link[32];
        snprintf(link, sizeof link, "TTT1-15x15-5-o-%c%d", 'a' + round % 15, 1 + round / 15);
        app_follow(&first, link);
        assert_int_equal(session->board.open, 224);
    }
    int presses = 0;
    for (; session->board.last != 6 && presses <= MAX_SHELVED; presses++)
        session_bring_back(session);
    assert_in_range(presses, 1, MAX_SHELVED);
}

TEST(a_friends_reply_keeps_the_clock_and_the_seats_and_is_scored_once) {
    first_visit();
    app_follow(&first, "HotSeat%2Fttt1-3x3-3-x-a1-a2-b1");
    Session *session = &first.sessions[HOT_SEAT];
    play_all(session, "b2");
    wait_ms(session, 4000);
    dice.value = 0.9;
    for (int times = 0; times < 2; times++) {
        app_follow(&first, "hotseat/ttt1-3x3-3-x-a1-a2-b1-b2-c1");
        assert_string_equal(headline(session), "Player 1 wins!");
        assert_true(wins(session, "Player 1") == 1 && session->score.recent[0].elapsed_ms == 4000);
    }
    dice.value = 0;
}

TEST(an_idle_window_that_closes_overwrites_nothing) {
    Session *one = first_visit();
    play_all(one, "b2");
    store(&first);
    Session *two = visit(&second, 0);
    app_follow(&second, "classic/ttt1-4x4-4-x-a1");
    session_show_values(two, true);
    store(&second);
    app_leaving(&first);
    store(&first);
    two = visit(&second, 0);
    assert_true(two->board.open == 15 && two->sitting.shows_values);

    play_all(one, "a1");
    store(&first);
    two = visit(&second, 0);
    assert_true(two->board.open == 7 && two->sitting.shows_values);
    session_bring_back(two);
    assert_int_equal(two->board.open, 15);
}

TEST(redoing_an_ending_makes_it_the_game_to_review) {
    Session *session = first_visit();
    x_wins(session);
    session_undo(session);
    app_follow(&first, "classic/ttt1-3x3-3-o-a1-a2-b1-b2-c1");
    session_bring_back(session);
    session_redo(session);
    assert_true(session->sitting.finished.game.first == MARK_X && wins(session, "X") == 1);
}

TEST(no_time_passes_while_the_browser_holds_the_page_away) {
    Session *session = first_visit();
    play_all(session, "b2");
    first.away = true;
    app_advance(&first, 60000);
    first.away = false;
    app_advance(&first, 61000);
    assert_int_equal(session->sitting.match.elapsed_ms, 1000);
}

TEST(a_finished_link_is_shown_and_not_scored) {
    first_visit();
    app_follow(&first, "hotseat/ttt1-3x3-3-x-a1-a2-b1-b2-c1");
    Session *session = &first.sessions[first.tab];
    wait_ms(session, 60000);
    assert_string_equal(headline(session), "Player 1 wins!");
    assert_true(session->score.recent_count == 0 && session->sitting.finished.played == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_with_the_page_closed_does_not_count),
        cmocka_unit_test(a_game_counts_once_across_undo_retry_and_reload),
        cmocka_unit_test(two_windows_add_to_one_score_and_keep_each_others_games),
        cmocka_unit_test(games_played_while_storage_fails_are_saved_once_it_works),
        cmocka_unit_test(a_reset_reaches_other_windows_and_can_be_undone),
        cmocka_unit_test(the_score_goes_by_name_and_drops_the_longest_absent),
        cmocka_unit_test(a_link_replaces_a_game_that_can_be_brought_back),
        cmocka_unit_test(retries_and_links_do_not_push_out_a_game_of_ones_own),
        cmocka_unit_test(a_friends_reply_keeps_the_clock_and_the_seats_and_is_scored_once),
        cmocka_unit_test(an_idle_window_that_closes_overwrites_nothing),
        cmocka_unit_test(redoing_an_ending_makes_it_the_game_to_review),
        cmocka_unit_test(no_time_passes_while_the_browser_holds_the_page_away),
        cmocka_unit_test(a_finished_link_is_shown_and_not_scored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
