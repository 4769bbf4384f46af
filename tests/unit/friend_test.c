// Links and pasted games, and playing a friend on another device.
#include "support/seen.h"

static const char *send_after(Window *window, const char *move) {
    play_all(window, move);
    assert_seen(window, "phase", "move-to-send");
    act(window, "link-shared", seen(window, "link"));
    return seen(window, "link");
}

TEST(each_device_knows_its_side_and_scores_the_game_once) {
    Window *ann = first_visit(), *joe = another_device();
    act(ann, "play-friend", "");
    assert_seen(ann, "status.prompt", "You are X. Make your move.");
    act(joe, "follow", send_after(ann, "b2"));
    assert_seen(joe, "status.prompt", "You are O. Make your move.");
    act(ann, "place", "0");
    assert_seen(ann, "board.marks", "....x....");
    assert_seen(ann, "status.prompt", "You are X. Waiting for your friend's link.");
    act(ann, "follow", send_after(joe, "a1"));
    act(joe, "follow", send_after(ann, "c1"));
    act(ann, "follow", send_after(joe, "a2"));
    act(joe, "follow", send_after(ann, "a3"));
    for (int times = 0; times < 2; times++) {
        assert_string_equal(seen_score(ann), "You v friends 1-0-0");
        assert_string_equal(seen_score(joe), "You v friends 0-1-0");
        assert_string_equal(seen_games(joe), "You lost to a friend (Review)");
        assert_null(seen(joe, "can.undo"));
        act(joe, "follow", seen(ann, "link"));
        act(ann, "follow", seen(ann, "link"));
    }
    act(joe, "play-again", "");
    act(ann, "follow", send_after(joe, "a1"));
    assert_string_equal(seen_games(ann), "You v a friend (Continue), You beat a friend (Review)");
}

TEST(friends_who_both_start_the_rematch_play_one_game) {
    Window *ann = first_visit(), *joe = another_device();
    char last[LINK_BYTES], anns[LINK_BYTES], joes[LINK_BYTES];
    act(ann, "play-friend", "");
    static const char *const moves[] = {"a1", "a2", "b1", "b2", "c1"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        snprintf(last, sizeof last, "%s", send_after(i % 2 ? joe : ann, moves[i]));
        act(i % 2 ? ann : joe, "follow", last);
    }
    act(ann, "play-again", "");
    act(joe, "play-again", "");
    snprintf(anns, sizeof anns, "%s", send_after(ann, "b2"));
    snprintf(joes, sizeof joes, "%s", send_after(joe, "c3"));
    act(ann, "follow", joes);
    act(joe, "follow", anns);
    assert_contains(seen(ann, "notice.words"), "both started");
    assert_seen(ann, "phase", "friend-to-move");
    act(ann, "follow", send_after(joe, "a1"));
    assert_seen(ann, "board.marks", "o...x....");

    act(joe, "follow", last);
    assert_contains(seen(joe, "notice.words"), "seen the end");
    act(joe, "play-again", "");
    assert_seen(joe, "board.marks", "o...x....");
    act(joe, "preset", "4x4");
    assert_seen(joe, "options.opponent", "friend");
}

TEST(a_move_can_be_taken_back_until_it_is_sent) {
    Window *window = first_visit();
    act(window, "play-friend", "");
    play_all(window, "a1");
    act(window, "undo", "");
    send_after(window, "b2");
    reload(window);
    assert_null(seen(window, "can.undo"));
    assert_seen(window, "tools.sendAgain", "true");
}

TEST(only_a_link_that_is_known_to_have_gone_out_locks_the_move) {
    static const char *const attempts[][2] = {
        {"link-perhaps-shared", "sent"}, {"link-not-shared", ""}, {"link-needs-copying", "copy"}};
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        Window *ann = first_visit(), *joe = another_device();
        act(ann, "play-friend", "");
        play_all(ann, "b2");
        act(ann, attempts[i][0], seen(ann, "link"));
        assert_seen(ann, "dialog", attempts[i][1]);
        act(ann, "close-dialog", "");
        assert_seen(ann, "phase", "move-to-send");
        assert_seen(ann, "can.undo", "true");
        act(joe, "follow", seen(ann, "link"));
        act(ann, "follow", send_after(joe, "a1"));
        assert_seen(ann, "board.marks", "o...x....");
        assert_null(seen(ann, "can.undo"));
    }
}

TEST(a_move_is_not_sent_by_the_link_of_another) {
    Window *window = first_visit();
    char link[LINK_BYTES];
    act(window, "play-friend", "");
    play_all(window, "a1");
    snprintf(link, sizeof link, "%s", seen(window, "link"));
    act(window, "undo", "");
    play_all(window, "b2");
    act(window, "link-shared", link);
    assert_seen(window, "phase", "move-to-send");
    assert_contains(seen(window, "notice.words"), "a move that you took back");
}

TEST(a_link_marks_its_own_game_as_sent_wherever_that_now_is) {
    static const char *const meanwhile[][2] = {
        {"dialog", "games"}, {"tab", "puzzles"}, {"start", ""}, {"play-friend", ""}};
    for (int i = 0; i < COUNT_OF(meanwhile); i++) {
        Window *window = first_visit();
        char link[LINK_BYTES];
        act(window, "play-friend", "");
        play_all(window, "b2");
        GameId id = game_in(window)->id;
        snprintf(link, sizeof link, "%s", seen(window, "link"));
        act(window, meanwhile[i][0], meanwhile[i][1]);
        const Activity *shown = top_activity(shown_play(&window->app));
        act(window, "link-shared", link);
        assert_ptr_equal(top_activity(shown_play(&window->app)), shown);
        reload(window);
        open_by_id(window, id);
        assert_seen(window, "phase", "friend-to-move");
    }
}

TEST(the_last_move_does_not_ask_for_another) {
    Window *devices[] = {first_visit(), another_device()};
    act(devices[0], "play-friend", "");
    static const char *const moves[] = {"a1", "a2", "b1", "b2"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        act(devices[1 - i % 2], "follow", send_after(devices[i % 2], moves[i]));
        assert_seen(devices[i % 2], "aboutLink", "Your move in tic-tac-toe:");
    }
    play_all(devices[0], "c1");
    assert_seen(devices[0], "aboutLink", "The last move of our game of tic-tac-toe:");
}

TEST(a_home_screen_app_says_how_games_and_links_get_in) {
    Window *window = first_visit();
    act(window, "home-screen", "");
    assert_contains(seen(window, "notice.words"), "Export there, and Import here");
    act(window, "play-friend", "");
    send_after(window, "b2");
    assert_contains(seen(window, "notice.words"), "paste it here");
    reload(window);
    act(window, "home-screen", "");
    assert_seen(window, "notice.words", "");
}

TEST(a_winning_move_that_is_unsent_is_not_put_away_in_silence) {
    Window *ann = first_visit(), *joe = another_device();
    act(ann, "play-friend", "");
    act(joe, "follow", send_after(ann, "a1"));
    act(ann, "follow", send_after(joe, "a2"));
    act(joe, "follow", send_after(ann, "b1"));
    act(ann, "follow", send_after(joe, "b2"));
    play_all(ann, "c1");
    act(ann, "start", "");
    assert_seen(ann, "notice.gamePutAway", "true");
    assert_string_equal(seen_games(ann), "You beat a friend (Move to send)");
}

TEST(a_reply_finds_its_game_in_any_state_and_keeps_the_clock) {
    static const char *const states[][2] = {
        {"tick", ""}, {"start", ""}, {"tab", "classic"}, {"dialog", "more"}, {"preset", "15x15"}};
    for (int i = 0; i < COUNT_OF(states); i++) {
        Window *ann = first_visit(), *joe = another_device();
        act(ann, "tab", "hotseat");
        act(ann, "play-friend", "");
        act(joe, "follow", send_after(ann, "b2"));
        wait_ms(ann, 4000);
        wait_ms(ann, 600);
        act(ann, states[i][0], states[i][1]);
        act(ann, "follow", send_after(joe, "a1"));
        assert_seen(ann, "tab.name", "hotseat");
        assert_seen(ann, "dialog", "");
        assert_seen(ann, "board.marks", "o...x....");
        assert_int_equal(game_in(ann)->elapsed_ms, 4600);
        assert_int_equal(games_in(ann), 1);
    }
}

TEST(an_old_reply_changes_nothing_and_a_cut_one_is_refused) {
    Window *ann = first_visit(), *joe = another_device();
    char old[LINK_BYTES], cut[LINK_BYTES];
    act(ann, "preset", "15x15");
    act(ann, "play-friend", "");
    act(joe, "follow", send_after(ann, "h8"));
    snprintf(old, sizeof old, "%s", send_after(joe, "h12"));
    for (int length = (int)strlen(old) - 1; length >= (int)strlen("classic/g"); length--) {
        snprintf(cut, sizeof cut, "%.*s", length, old);
        act(ann, "follow", cut);
        assert_contains(seen(ann, "notice.words"), "That game cannot be opened: ");
        assert_int_equal(board_in(ann)->open, 224);
    }
    act(ann, "follow", old);
    assert_seen(ann, "notice.words", "");
    send_after(ann, "a1");
    act(ann, "follow", old);
    assert_seen(ann, "notice.words", "This game has gone on since that link.");
    assert_seen(ann, "phase", "friend-to-move");
    assert_int_equal(games_in(ann), 1);
}

TEST(a_shared_game_has_one_winner_whatever_names_the_devices_hold) {
    Window *devices[] = {first_visit(), another_device()};
    for (int i = 0; i < 2; i++) {
        world.dice.value = 0.9 * i;
        act(devices[i], "tab", "hotseat");
        act(devices[i], "first-name", "Ann");
        act(devices[i], "second-name", "Joe");
        act(devices[i], "start", "");
    }
    play_all(devices[0], "b2 a1");
    assert_null(strstr(seen(devices[0], "link"), "Ann"));
    act(devices[1], "follow", seen(devices[0], "link"));
    for (int i = 0; i < 2; i++)
        play_all(devices[i], "c1 a2 a3");
    assert_string_equal(seen_score(devices[0]), "Ann 1-0-0, Joe 0-1-0");
    assert_string_equal(seen_score(devices[1]), "X 1-0-0, O 0-1-0");
}

TEST(a_link_that_contradicts_its_game_opens_as_one_unscored_copy) {
    Window *ann = first_visit(), *joe = another_device();
    play_all(ann, "a1 a2 b1");
    act(joe, "follow", seen(ann, "link"));
    play_all(ann, "c1");
    play_all(joe, "b2 c1");
    act(ann, "follow", seen(joe, "link"));
    assert_contains(seen(ann, "notice.words"), "so it is a copy");
    act(ann, "follow", seen(joe, "link"));
    assert_string_equal(seen_games(ann), "X beat O (Review), X v O (Continue)");
    assert_string_equal(seen_score(ann), "");
}

TEST(a_plain_record_is_a_game_of_its_own_shown_once_and_not_scored) {
    Window *window = first_visit();
    act(window, "tab", "hotseat");
    act(window, "start", "");
    play_all(window, "b2");
    act(window, "follow", "hotseat/ttt1-3x3-3-x-b2-a1-c1-a2-a3");
    assert_seen(window, "notice.gamePutAway", "true");
    reload(window);
    act(window, "follow", "HotSeat%2Fttt1-3x3-3-x-b2-a1-c1-a2-a3");
    wait_ms(window, 60000);
    assert_seen(window, "status.headline", "X wins!");
    assert_string_equal(seen_games(window), "X beat O (Review), Player 1 v Player 2 (Continue)");
    assert_string_equal(seen_score(window), "");
}

TEST(a_link_opens_in_its_own_tab_or_else_in_the_one_shown) {
    Window *window = first_visit();
    act(window, "follow", "clasic/ttt1-3x3-3-x-b2-a1");
    assert_seen(window, "board.marks", "o...x....");
    act(window, "open-pasted", "https://example.org/#hotseat/ttt1-3x3-3-x-c3?utm_source=mail");
    assert_seen(window, "tab.name", "hotseat");
    act(window, "follow", "top");
    assert_seen(window, "notice.words", "");
    act(window, "tab", "classic");
    assert_seen(window, "board.marks", "o...x....");
}

TEST(a_bad_link_names_its_cause_and_leaves_the_game) {
    Window *window = first_visit();
    play_all(window, "c3");
    act(window, "follow", "classic/ttt1-3x3-3-x-a1-a1");
    assert_seen(window, "notice.words",
                "That game cannot be opened: move 2, a1, is on a taken square.");
    assert_seen(window, "board.marks", "........x");
}

TEST(an_opened_start_outlasts_a_reload) {
    Window *window = first_visit();
    act(window, "follow", "ttt1-3x3-3-o");
    reload(window);
    assert_seen(window, "status.headline", "It is O's turn");
    act(window, "open-pasted", "xo./.x./...");
    play_all(window, "c3");
    reload(window);
    Window *other = another_device();
    act(other, "follow", seen(window, "link"));
    assert_seen(other, "board.marks", "xo..x...o");
}

TEST(a_local_address_is_explained_and_the_notice_outlasts_its_dialog) {
    Window *window = first_visit();
    act(window, "local-address", "true");
    act(window, "dialog", "more");
    act(window, "play-friend", "");
    act(window, "close-dialog", "");
    assert_contains(seen(window, "notice.words"), "only on this device");
    play_all(window, "b2");
    act(window, "link-copied", seen(window, "link"));
    assert_contains(seen(window, "notice.words"), "paste it into More, Open game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_knows_its_side_and_scores_the_game_once),
        cmocka_unit_test(friends_who_both_start_the_rematch_play_one_game),
        cmocka_unit_test(a_move_can_be_taken_back_until_it_is_sent),
        cmocka_unit_test(only_a_link_that_is_known_to_have_gone_out_locks_the_move),
        cmocka_unit_test(a_move_is_not_sent_by_the_link_of_another),
        cmocka_unit_test(a_link_marks_its_own_game_as_sent_wherever_that_now_is),
        cmocka_unit_test(the_last_move_does_not_ask_for_another),
        cmocka_unit_test(a_home_screen_app_says_how_games_and_links_get_in),
        cmocka_unit_test(a_winning_move_that_is_unsent_is_not_put_away_in_silence),
        cmocka_unit_test(a_reply_finds_its_game_in_any_state_and_keeps_the_clock),
        cmocka_unit_test(an_old_reply_changes_nothing_and_a_cut_one_is_refused),
        cmocka_unit_test(a_shared_game_has_one_winner_whatever_names_the_devices_hold),
        cmocka_unit_test(a_link_that_contradicts_its_game_opens_as_one_unscored_copy),
        cmocka_unit_test(a_plain_record_is_a_game_of_its_own_shown_once_and_not_scored),
        cmocka_unit_test(a_link_opens_in_its_own_tab_or_else_in_the_one_shown),
        cmocka_unit_test(a_bad_link_names_its_cause_and_leaves_the_game),
        cmocka_unit_test(an_opened_start_outlasts_a_reload),
        cmocka_unit_test(a_local_address_is_explained_and_the_notice_outlasts_its_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
