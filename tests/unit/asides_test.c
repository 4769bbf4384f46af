// What happens while the game waits: a lesson's drawing, Show why, trying a move, and the editor.
#include "app/window.h"
#include "support/seen.h"

static Window *reviewing(const char *record) {
    Window *window = first_visit();
    act(window, "follow", record);
    act(window, "review", "");
    finish_jobs(window);
    return window;
}

static void choose(Window *window, const char *square) {
    try_number(window, "place", square_named(&board_in(window)->rules, square));
}

TEST(a_hint_draws_the_line_that_it_blocks_and_both_arms_of_a_fork) {
    Window *window = first_visit();
    play_all(window, "a2 a1 c2");
    act(window, "hint", "");
    finish_jobs(window);
    assert_seen(window, "overlay.owner", "x");
    assert_seen(window, "overlay.lines.0.from", "3");
    assert_seen(window, "overlay.lines.0.to", "5");
    assert_null(seen(window, "overlay.lines.1"));
    act(window, "start", "");
    play_all(window, "a1 b1 b2 c3");
    act(window, "hint", "");
    finish_jobs(window);
    assert_non_null(seen(window, "overlay.lines.1"));
}

TEST(show_why_lays_out_the_line_steps_through_it_and_leaves_the_game_alone) {
    Window *window = reviewing("ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2");
    act(window, "show-why", "");
    finish_jobs(window);
    assert_seen(window, "status.headline", "Why: step 0 of 5");
    assert_seen(window, "overlay.numbers.4.coming", "true");
    assert_contains(seen(window, "news.words"), "5: X plays");
    for (int step = 0; step < 5; step++)
        wait_ms(window, 1100);
    assert_seen(window, "board.winner", "x");
    assert_seen(window, "wakeInMs", "-1");
    act(window, "step-earlier", "");
    wait_ms(window, 5000);
    assert_seen(window, "status.headline", "Why: step 4 of 5");
    act(window, "go-back", "");
    assert_seen(window, "status.headline", "Review: move 2 of 7");
    act(window, "go-back", "");
    assert_seen(window, "board.marks", "xoxox.x.o");
}

TEST(another_move_is_tried_and_answered_in_a_review_of_an_unfinished_game) {
    Window *window = reviewing("ttt1-3x3-3-x-a1-c3-c1");
    assert_seen(window, "review.step", "2");
    assert_seen(window, "review.moves.0.leader", "null");
    assert_seen(window, "review.moves.1.leader", "x");
    choose(window, "b1");
    finish_jobs(window);
    wait_ms(window, COMPUTER_PAUSE_MS);
    assert_contains(seen(window, "status.lesson"), "b1: loses in 3. X answers");
    act(window, "go-back", "");
    act(window, "go-back", "");
    assert_seen(window, "board.marks", "x.x.....o");
    assert_int_equal(games_in(window), 1);
}

TEST(values_in_a_review_are_those_of_the_move_shown) {
    Window *window = reviewing("ttt1-3x3-3-x-b1-b2-b3-c1-a3-c3-a2-a1");
    act(window, "show-values", "true");
    finish_jobs(window);
    assert_contains(seen(window, "status.lesson"), "a3 draws");
    assert_contains(seen(window, "status.lesson"), "for X's move");
    assert_seen(window, "board.squares.6.label", "a3, empty, draws, suggested");
}

TEST(a_verdict_stands_if_thinking_longer_is_stopped) {
    Window *window = reviewing("ttt1-15x15-5-x-h8-i9-h10-h9-i8-g9-a1");
    assert_seen(window, "review.moves.6.mistake", "true");
    act(window, "think-longer", "");
    assert_null(seen(window, "can.think-longer"));
    act(window, "stop-analysis", "");
    assert_seen(window, "review.moves.6.mistake", "true");
    assert_seen(window, "can.think-longer", "true");
}

TEST(a_retry_keeps_the_better_square_on_offer) {
    Window *window = reviewing("ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2");
    act(window, "try-again", "");
    assert_seen(window, "board.suggested", "4");
    play_all(window, "b1");
    assert_seen(window, "board.suggested", "null");
    act(window, "undo", "");
    assert_seen(window, "board.suggested", "4");
}

TEST(a_game_that_was_lost_from_the_start_says_so_and_offers_the_first_move) {
    Window *window = first_visit();
    world.dice.value = 0.9;
    act(window, "width", "4");
    act(window, "level", "master");
    while (!board_in(window)->over) {
        finish_jobs(window);
        wait_ms(window, COMPUTER_PAUSE_MS);
        if (!board_in(window)->over)
            try_number(window, "place", random_move(board_in(window), world.chance));
    }
    act(window, "review", "");
    finish_jobs(window);
    assert_contains(seen(window, "status.lesson"),
                    "only holds out longer. O was winning from the start.");
    try_number(window, "review-step", 0);
    assert_contains(seen(window, "status.lesson"), "first");
    assert_null(seen(window, "can.try-again"));
    act(window, "play-from-here", "master");
    assert_seen(window, "players.1.title", "You");
    assert_seen(window, "phase", "person-to-move");
}

TEST(a_position_is_set_up_checked_played_and_saved) {
    Window *window = first_visit();
    act(window, "tab", "hotseat");
    act(window, "set-up", "");
    choose(window, "a1");
    choose(window, "b1");
    assert_contains(seen(window, "status.lesson"), "X has 2 marks and O has 0");
    assert_null(seen(window, "can.play-from-here"));
    choose(window, "b1");
    act(window, "swap-turn", "");
    act(window, "play-from-here", "easy");
    reload(window);
    assert_seen(window, "tab.name", "classic");
    assert_seen(window, "board.marks", "xo.......");
    assert_seen(window, "status.headline", "It is O's turn");
    assert_seen(window, "players.0.title", "Easy");
    assert_contains(seen(window, "status.prompt"), "Practice");
}

TEST(each_change_to_a_position_is_named) {
    static const char *const CYCLE[] = {"b2 now holds X. Choose", "b2 now holds O. Choose",
                                        "b2 is now empty. Choose"};
    Window *window = first_visit();
    act(window, "set-up", "");
    for (int i = 0; i < COUNT_OF(CYCLE); i++) {
        act(window, "digit", "5");
        assert_contains(seen(window, "news.words"), CYCLE[i]);
    }
    act(window, "clear-position", "");
    assert_contains(seen(window, "news.words"), "The board is now empty. Choose");
}

TEST(a_dialog_closes_when_the_address_leads_to_another_tab) {
    for (Dialog dialog = MORE_DIALOG; dialog < DIALOGS; dialog++) {
        Window *window = first_visit();
        act(window, "dialog", DIALOG_NAMES[dialog]);
        act(window, "follow", "classic");
        assert_seen(window, "dialog", DIALOG_NAMES[dialog]);
        act(window, "follow", "puzzles");
        assert_seen(window, "dialog", "");
    }
}

TEST(random_asides_never_change_the_game) {
    static const char *const ACTIONS_TRIED[] = {
        "review",     "review-earlier", "review-later", "show-why", "step-earlier",
        "step-later", "go-back",        "hint",         "set-up",   "clear-position",
        "swap-turn",  "stop-analysis",  "think-longer"};
    Random random = {12};
    static const char *const ASIDES[] = {"review", "trial", "why", "editor"};
    int visits[COUNT_OF(ASIDES)] = {0};
    Window *window = first_visit();
    play_all(window, "a1 c3 c1");
    for (int step = 0; step < 4000; step++) {
        int roll = random_below(&random, COUNT_OF(ACTIONS_TRIED) + 12);
        if (roll < COUNT_OF(ACTIONS_TRIED))
            try_to(window, ACTIONS_TRIED[roll], "");
        else if (roll % 3 == 0)
            finish_jobs(window);
        else if (roll % 3 == 1)
            wait_ms(window, 600);
        else if (play_is_aside(shown_play(&window->app)))
            try_number(window, roll % 2 ? "place" : "aim", random_below(&random, 9));
        for (int i = 0; i < COUNT_OF(ASIDES); i++)
            visits[i] += string_equal(top_activity(shown_play(&window->app))->name, ASIDES[i]);
        assert_null(strchr(seen(window, "status.lesson"), '{'));
        assert_true(game_in(window)->record.count == 3 && games_in(window) == 1);
    }
    for (int i = 0; i < COUNT_OF(ASIDES); i++)
        assert_true(visits[i] > 20);
}

TEST(the_better_square_is_offered_in_no_other_position) {
    static const char *const instead[] = {"b2", "c1"};
    for (int i = 0; i < COUNT_OF(instead); i++) {
        Window *window = reviewing("ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2");
        act(window, "try-again", "");
        act(window, "undo", "");
        play_all(window, instead[i]);
        assert_seen(window, "board.suggested", "null");
    }
}

// Over a game in which c3 was played.
static Window *setting_up(const char *tab, const char *taps) {
    Window *window = first_visit();
    act(window, "tab", tab);
    act(window, "start", "");
    play_all(window, "c3");
    act(window, "set-up", "");
    act(window, "clear-position", "");
    for (; *taps; taps++)
        act(window, "digit", (char[]){*taps, '\0'});
    return window;
}

TEST(a_position_being_set_up_is_what_is_linked_and_what_a_reload_finds) {
    Window *window = setting_up("hotseat", "15");
    reload(window);
    assert_seen(window, "board.marks", "x...x....");
    assert_seen(window, "link", "");
    choose(window, "b2");
    act(window, "swap-turn", "");
    close_window(window);
    reopen(window);
    assert_seen(window, "link", "hotseat/ttt2-3x3-3-o-x3o4");
    assert_null(seen(window, "moves.0"));
    act(window, "go-back", "");
    reload(window);
    assert_seen(window, "activity", "game");
    assert_seen(window, "board.marks", "........x");
}

TEST(an_opponent_is_chosen_for_the_position_being_set_up) {
    Window *window = setting_up("classic", "15");
    act(window, "opponent", "computer");
    assert_seen(window, "activity", "editor");
    assert_contains(seen(window, "news.words"), "X has 2 marks and O has 0");
    choose(window, "b2");
    act(window, "opponent", "computer");
    assert_seen(window, "board.marks", "x...o....");
    assert_seen(window, "phase", "person-to-move");
    assert_seen(window, "options.opponent", "computer");
}

TEST(a_game_from_a_position_begins_there_again_until_it_is_restarted) {
    for (int set_up = 0; set_up < 2; set_up++) {
        Window *window = first_visit();
        play_all(window, "a1 a2 b1 b2");
        if (set_up)
            act(window, "set-up", "");
        act(window, "play-from-here", "easy");
        reload(window);
        act(window, "level", "hard");
        act(window, "level", "master");
        assert_seen(window, "board.marks", "xx.oo....");
        assert_seen(window, "players.1.title", "Master");
        assert_int_equal(games_count_shown(&window->app.store.games), 2);
        play_all(window, "c1");
        act(window, "play-again", "");
        assert_seen(window, "board.marks", "xx.oo....");
        assert_seen(window, "players.1.title", "Master");
        assert_contains(seen(window, "status.prompt"), "Practice");
        act(window, "opponent", "player");
        assert_seen(window, "board.marks", "xx.oo....");
        assert_seen(window, "options.opponent", "player");
        act(window, "start", "");
        act(window, "level", "easy");
        assert_seen(window, "board.marks", ".........");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_draws_the_line_that_it_blocks_and_both_arms_of_a_fork),
        cmocka_unit_test(show_why_lays_out_the_line_steps_through_it_and_leaves_the_game_alone),
        cmocka_unit_test(another_move_is_tried_and_answered_in_a_review_of_an_unfinished_game),
        cmocka_unit_test(values_in_a_review_are_those_of_the_move_shown),
        cmocka_unit_test(a_verdict_stands_if_thinking_longer_is_stopped),
        cmocka_unit_test(a_retry_keeps_the_better_square_on_offer),
        cmocka_unit_test(a_game_that_was_lost_from_the_start_says_so_and_offers_the_first_move),
        cmocka_unit_test(a_position_is_set_up_checked_played_and_saved),
        cmocka_unit_test(each_change_to_a_position_is_named),
        cmocka_unit_test(a_dialog_closes_when_the_address_leads_to_another_tab),
        cmocka_unit_test(random_asides_never_change_the_game),
        cmocka_unit_test(the_better_square_is_offered_in_no_other_position),
        cmocka_unit_test(a_position_being_set_up_is_what_is_linked_and_what_a_reload_finds),
        cmocka_unit_test(an_opponent_is_chosen_for_the_position_being_set_up),
        cmocka_unit_test(a_game_from_a_position_begins_there_again_until_it_is_restarted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
