// Playing a friend live, through a relay that loses nothing unless it is down.
#include "support/reading.h"
#include "support/relay.h"
#include "support/reopen.h"
#include "support/seen.h"

static Window *ann, *joe; // the host, who is X in the first round, and the guest
static char invitation[32];

static void does(Window *window, const char *action, const char *argument) {
    act(window, action, argument);
    relay_flush();
}

static void invite(void) {
    relay_reset();
    ann = first_visit();
    joe = another_device();
    open_site(ann, "");
    does(ann, "invite", "1 2");
    snprintf(invitation, sizeof invitation, "%s", seen(ann, "link"));
}

static void meet(void) {
    invite();
    open_site(joe, invitation);
    relay_flush();
}

static void take_turns(const char *moves) {
    for (; *moves; moves = next_word(moves)) {
        Window *mover = turns_of(shown_play(&ann->app))->phase == PERSON_TO_MOVE ? ann : joe;
        try_number(mover, "place", square_named(&board_in(mover)->rules, moves));
        relay_flush();
    }
}

static void assert_boards(const char *marks) {
    assert_seen(ann, "board.marks", marks);
    assert_seen(joe, "board.marks", marks);
}

TEST(one_invitation_gives_a_game_a_rematch_and_a_running_score) {
    invite();
    assert_string_equal(seen(ann, "code"), invitation + strlen("live/"));
    act(joe, "own-name", "<b>Joe");
    open_site(joe, invitation);
    relay_flush();
    assert_seen(ann, "status.headline", "Your turn");
    assert_seen(joe, "status.headline", "Waiting for your friend");
    assert_seen(joe, "status.prompt", "You are O. Your friend is here.");
    take_turns("a1");
    assert_seen(ann, "status.headline", "Waiting for <b>Joe");
    assert_contains(seen(joe, "news.words"), "a1");
    take_turns("a2 b1 b2 c1");
    assert_seen(joe, "tools.review", "true");
    does(joe, "play-again", "");
    assert_seen(joe, "tools.review", "false");
    assert_seen(ann, "status.prompt", "Your friend wants to play again.");
    does(ann, "play-again", "");
    assert_seen(joe, "status.headline", "Your turn");
    assert_seen(ann, "players.1.wins", "1");
    take_turns("a1 a2 b1 b2 c3 c2");
    assert_seen(joe, "players.1.wins", "2");
    assert_seen(joe, "players.0.wins", "0");
    assert_string_equal(seen_score(ann), "You v friends 2-0-0");
    assert_string_equal(seen_score(joe), "You v friends 0-2-0");
    assert_string_equal(seen_games(ann),
                        "You beat a friend (Continue), You beat a friend (Review)");
}

TEST(a_code_is_read_as_people_type_it) {
    static const char *const TYPED[] = {
        "KMW-4XD-9TR",
        "kmw4xd9tr",
        " Kmw 4xd 9tr.",
        "KMW\u20134XD\u20139TR",
        "ＫＭＷ－４ＸＤ－９ＴＲ",
        "Play with me! The code is KMW-4XD-9TR. https://example.org/live/#live/KMW-4XD-9TR see you",
        "https://example.org/%23live%2FKMW-4XD-9TR"};
    static const char *const WRONG[][2] = {{"KMW-4XD-9T", "9 letters"},
                                           {"KMW-4XD-9TRR", "9 letters"},
                                           {"#live/KMW-4XD-9TRR", "9 letters"},
                                           {"", "9 letters"},
                                           {"KMW-4X0-9TR", "'0'"}};
    for (int i = 0; i < 2 * COUNT_OF(TYPED); i++) {
        relay_reset();
        open_site(joe = first_visit(), "");
        act(joe, i % 2 ? "join" : "open-pasted", TYPED[i / 2]);
        assert_seen(joe, "rooms.0.room", "kmw4xd9tr");
    }
    relay_wait(3000);
    assert_contains(seen(joe, "status.prompt"), "Check the code");
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        act(joe, "join", WRONG[i][0]);
        assert_contains(seen(joe, "notice.words"), WRONG[i][1]);
    }
}

TEST(the_engine_keeps_out_until_the_end) {
    static const char *const HELP[] = {"can.hint", "can.show-values", "can.review",
                                       "can.play-from-here", "can.set-up"};
    for (int live = 0; live < 2; live++) {
        meet();
        act(ann, "start", "");
        act(ann, "show-values", "true");
        if (live) {
            does(ann, "follow", invitation);
            take_turns("a1 a2");
        } else {
            act(ann, "play-by-link", "");
        }
        assert_seen(ann, "ticket", "0");
        for (int i = 0; i < COUNT_OF(HELP); i++)
            assert_null(seen(ann, HELP[i]));
    }
    take_turns("b1 b2 c1");
    does(joe, "review", "");
    does(ann, "review", "");
}

TEST(undo_asks_the_friend) {
    meet();
    take_turns("a1 b2");
    does(ann, "undo", "");
    assert_boards("x...o....");
    does(joe, "refuse-undo", "");
    assert_contains(seen(ann, "status.prompt"), "said no");
    assert_null(seen(ann, "can.undo"));
    take_turns("c3 c1");
    does(ann, "undo", "");
    open_site(ann, "");
    open_site(joe, "");
    relay_flush();
    does(joe, "allow-undo", "");
    assert_boards("x...o....");
    take_turns("b1");
    open_site(joe, "");
    assert_boards("xx..o....");
    assert_int_equal(games_in(joe), 1);
}

TEST(a_win_outweighs_an_undo_that_crossed_it) {
    meet();
    take_turns("a1 a2 b1 b2");
    does(ann, "undo", "");
    act(joe, "allow-undo", "");
    play_all(ann, "c1");
    relay_flush();
    assert_boards("xxxoo....");
    assert_string_equal(seen_score(joe), "You v friends 0-1-0");
}

TEST(the_friend_is_seen_to_go_and_to_come_back) {
    meet();
    relay_wait(60000);
    assert_contains(seen(ann, "status.prompt"), "is here");
    close_window(joe);
    take_turns("b2");
    relay_wait(12000);
    assert_seen(ann, "news.words", "You are X. Your friend is away.");
    // The room's earlier messages are no sign of life.
    open_site(ann, "");
    relay_wait(3000);
    assert_contains(seen(ann, "status.prompt"), "is away");
    open_site(joe, invitation);
    relay_flush();
    assert_contains(seen(ann, "status.prompt"), "is here");
    assert_boards("....x....");
}

TEST(without_the_relay_the_game_goes_on_by_links_and_then_live_again) {
    meet();
    relay_set_down(true);
    take_turns("a1");
    assert_contains(seen(ann, "status.prompt"), "No connection");
    assert_seen(ann, "tools.send", "true");
    does(joe, "follow", seen(ann, "link"));
    play_all(joe, "b2");
    relay_set_down(false);
    relay_wait(5000);
    assert_boards("x...o....");
    assert_contains(seen(joe, "status.prompt"), "is here");
    assert_int_equal(games_in(joe), 1);
}

TEST(a_game_out_of_view_calls_its_player_back) {
    meet();
    act(joe, "tab", "puzzles");
    take_turns("a1");
    assert_contains(seen(joe, "notice.words"), "has moved");
    assert_seen(joe, "turnElsewhere", "Your turn");
    act(joe, "tab", "classic");
    take_turns("a2 b1 b2 c1");
    GameId lost = game_in(joe)->id;
    does(joe, "review", "");
    does(ann, "play-again", "");
    assert_contains(seen(joe, "notice.words"), "play again");
    finish_jobs(joe);
    does(joe, "try-again", "");
    assert_contains(seen(joe, "notice.words"), "left the live game");
    open_by_id(joe, lost);
    relay_flush();
    does(joe, "play-again", "");
    assert_boards(".........");
}

TEST(without_the_relay_a_rematch_waits_or_goes_by_links) {
    meet();
    take_turns("a1 a2 b1 b2 c1");
    relay_set_down(true);
    relay_flush();
    does(ann, "play-again", "");
    assert_contains(seen(ann, "status.prompt"), "the rematch waits");
    does(ann, "play-again", "");
    play_all(ann, "b2");
    does(joe, "follow", seen(ann, "link"));
    assert_boards("....x....");
}

TEST(a_third_device_watches) {
    meet();
    take_turns("a1 a2");
    Window *kim = another_device();
    open_site(kim, invitation);
    relay_flush();
    assert_seen(kim, "status.prompt", "You are watching.");
    try_number(kim, "place", 8);
    take_turns("b1 b2 c1");
    assert_seen(kim, "status.headline", "X wins!");
    assert_null(seen(kim, "can.play-again"));
    assert_string_equal(seen_score(kim), "");
    does(ann, "play-again", "");
    does(joe, "play-again", "");
    take_turns("c3");
    assert_seen(kim, "board.marks", "........x");
}

TEST(the_sample_of_version_1_is_followed_to_its_end) {
    relay_reset();
    Window *kim = first_visit();
    open_site(kim, "live/3YM-67M-UN4");
    char *lines = strdup(sample_text("messages-v1.txt"));
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"))
        relay_inject(kim, line);
    free(lines);
    assert_seen(kim, "board.marks", "........x");
    assert_string_equal(seen_games(kim), "X v Zoë (Continue), Zoë beat O (Review)");
}

static const char *altered(const char *message, const char *from, const char *to) {
    static char changed[LIVE_MESSAGE_BYTES];
    const char *at = strstr(message, from);
    assert_non_null(at);
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - message), message, to,
             at + strlen(from));
    return changed;
}

TEST(a_message_that_no_player_could_have_sent_changes_nothing) {
    static const char *const CHANGES[][2] = {{"b2-c3", "b2-c3-c1"},
                                             {"b2-c3", "b2-b2"},
                                             {"a1-b2-c3", "a1-b1-c3"},
                                             {"a1-b2-c3", "a1"},
                                             {"3x3-3", "4x4-4"},
                                             {"round=1", "round=2"},
                                             {"round=1", "round=1\ttakebacks=1"},
                                             {"host=", "host=1"},
                                             {"room=", "room=x"},
                                             {"round=1", "round=1\thost-mark=o"},
                                             {"live1", "live2"},
                                             {"\tend", ""}};
    meet();
    take_turns("a1 b2");
    play_all(ann, "c3");
    char *before = strdup(exported(joe));
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        relay_inject(joe, altered(relay_message_of(ann), CHANGES[i][0], CHANGES[i][1]));
        assert_string_equal(exported(joe), before);
    }
    free(before);
    relay_inject(joe, relay_message_of(ann));
    assert_boards("x...o...x");
    relay_inject(joe, altered(relay_message_of(ann), "b2-c3", "b2-c3-c1"));
    assert_boards("x...o...x");
}

TEST(mutated_messages_are_refused_or_read_alike_again) {
    meet();
    take_turns("a1 b2");
    Random random = {7};
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
        char mutant[LIVE_MESSAGE_BYTES];
        int length = snprintf(mutant, sizeof mutant, "%s", relay_message_of(round % 2 ? ann : joe));
        mutant[random_below(&random, length)] = "0129abx-=\t"[random_below(&random, 10)];
        accepted += reopen_message(mutant);
    }
    assert_in_range(accepted, 100, 1900);
}

TEST(the_friends_export_does_not_change_sides) {
    meet();
    take_turns("a1 a2 b1 b2");
    play_all(ann, "c1");
    act(joe, "import", exported(ann));
    assert_string_equal(seen_score(joe), "You v friends 0-1-0");
    assert_int_equal(game_in(joe)->room.role, GUEST);
}

TEST(without_a_relay_a_link_before_the_first_move_is_an_invitation) {
    for (int site = 0; site < 2; site++) {
        relay_reset();
        ann = first_visit();
        joe = another_device();
        if (site)
            open_site(ann, "");
        act(ann, "play-friend", "");
        assert_int_equal(try_to(ann, "relay-found", "false"), site ? PERFORMED : DOES_NOT_APPLY);
        assert_contains(seen(ann, "notice.words"), "no live play");
        act(joe, "follow", seen(ann, "link"));
        act(ann, "link-copied", seen(ann, "link"));
        assert_seen(ann, "phase", "friend-to-move");
        assert_seen(joe, "status.prompt", "You are X. Make your move.");
        play_all(joe, "b2");
        act(ann, "follow", seen(joe, "link"));
        assert_seen(ann, "status.prompt", "You are O. Make your move.");
    }
    act(joe, "follow", "live/KMW-4XD-9TR");
    assert_contains(seen(joe, "notice.words"), "only at the address");
    assert_null(seen(joe, "rooms.0"));
}

TEST(play_a_friend_stays_at_hand_until_one_comes_and_never_ends_a_live_game) {
    invite();
    assert_seen(ann, "tools.friend", "true");
    open_site(joe, invitation);
    relay_flush();
    assert_seen(ann, "tools.friend", "false");
    take_turns("b2");
    act(ann, "play-friend", "");
    act(ann, "relay-found", "false");
    assert_contains(seen(ann, "notice.words"), "out of reach");
    assert_boards("....x....");
}

TEST(the_code_and_each_players_mark_are_announced) {
    invite();
    assert_contains(seen(ann, "news.words"), invitation + strlen("live/"));
    open_site(joe, invitation);
    relay_flush();
    assert_contains(seen(joe, "news.words"), "You are O.");
    take_turns("a1 a2 b1 b2 c1");
    does(joe, "play-again", "");
    does(ann, "play-again", "");
    assert_contains(seen(ann, "news.words"), "You are O.");
    assert_contains(seen(joe, "news.words"), "You are X.");
}

TEST(starting_another_game_says_that_the_room_was_left) {
    invite();
    act(ann, "start", "");
    assert_contains(seen(ann, "notice.words"), "left the live game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_invitation_gives_a_game_a_rematch_and_a_running_score),
        cmocka_unit_test(a_code_is_read_as_people_type_it),
        cmocka_unit_test(the_engine_keeps_out_until_the_end),
        cmocka_unit_test(undo_asks_the_friend),
        cmocka_unit_test(a_win_outweighs_an_undo_that_crossed_it),
        cmocka_unit_test(the_friend_is_seen_to_go_and_to_come_back),
        cmocka_unit_test(without_the_relay_the_game_goes_on_by_links_and_then_live_again),
        cmocka_unit_test(a_game_out_of_view_calls_its_player_back),
        cmocka_unit_test(without_the_relay_a_rematch_waits_or_goes_by_links),
        cmocka_unit_test(a_third_device_watches),
        cmocka_unit_test(the_code_and_each_players_mark_are_announced),
        cmocka_unit_test(starting_another_game_says_that_the_room_was_left),
        cmocka_unit_test(play_a_friend_stays_at_hand_until_one_comes_and_never_ends_a_live_game),
        cmocka_unit_test(the_sample_of_version_1_is_followed_to_its_end),
        cmocka_unit_test(a_message_that_no_player_could_have_sent_changes_nothing),
        cmocka_unit_test(mutated_messages_are_refused_or_read_alike_again),
        cmocka_unit_test(the_friends_export_does_not_change_sides),
        cmocka_unit_test(without_a_relay_a_link_before_the_first_move_is_an_invitation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
