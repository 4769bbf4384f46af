// Three devices come to a room, and the host has two windows. They play, undo, reload and play
// again at random, through a relay that drops, repeats, delays and reorders messages, and restarts.
// Once it behaves, all agree, and each player has scored each game once.
#include "play/game/game.h"
#include "play/live/protocol.h"
#include "support/relay.h"
#include "support/seen.h"

enum { WINDOWS = 4, HOSTS_OTHER = 3, ROUNDS = 40, STEPS = 1500 };

static Window *windows[WINDOWS];
static Random chance;
static int finished, takebacks;

static int below(int count) {
    return random_below(&chance, count);
}

static void carry_a_message(Window *window) {
    int waiting = relay_waiting(window);
    if (waiting == 0)
        return;
    // A real relay gives both of the host's windows the same first guest.
    if (!game_in(window)->room.parties[GUEST].id)
        hear(window);
    int index = below(4) ? 0 : below(waiting);
    if (below(6) == 0)
        relay_lose(window, index);
    else
        relay_deliver(window, index, below(6) == 0);
}

// A person needs longer to go from one window to the other than a storage event does.
static void use(Window *window) {
    static const char *const ACTIONS[] = {"undo",        "allow-undo", "allow-undo",
                                          "refuse-undo", "play-again", "play-again"};
    hear(window);
    // One more press would leave the room, for a game by links.
    if (live_situation(shown_play(&window->app)) == REMATCH_HELD_UP)
        return;
    if (below(3) > 0)
        try_to(window, ACTIONS[below(COUNT_OF(ACTIONS))], "");
    else if (!board_in(window)->over)
        try_number(window, "place", random_move(board_in(window), world.chance));
}

static void step(void) {
    Window *window = windows[below(WINDOWS)];
    int roll = below(1000);
    if (roll < 550) {
        carry_a_message(window);
    } else if (roll < 900) {
        use(window);
    } else if (roll < 940) {
        hear(window);
    } else if (roll < 985) {
        wait_ms(window, below(2500));
    } else if (roll < 992) {
        open_site(window, "");
    } else {
        relay_set_down(below(4) == 0);
    }
    relay_serve(window);
}

static void check_same_board(const Game *game, const Game *other) {
    assert_non_null(other);
    assert_true(game->id == other->id && game->played == other->played);
    assert_true(records_agree(&game->record, &other->record, game->played));
}

static void check_players(Window *host, Window *guest) {
    int wins = 0, losses = 0, ties = 0;
    assert_int_equal(games_in(host), game_in(host)->room.round);
    assert_int_equal(games_in(guest), games_in(host));
    for (int i = 0; i < games_in(host); i++) {
        const Game *game = &host->app.store.games.games[i],
                   *theirs = games_find(&guest->app.store.games, game->id);
        check_same_board(game, theirs);
        assert_int_equal(game_mark_of(game, PERSON), game_mark_of(theirs, FRIEND));
        Board end;
        game_board(game, &end);
        wins += end.winner == game_mark_of(game, PERSON);
        losses += end.winner == game_mark_of(game, FRIEND);
        ties += end.over && end.winner == NO_MARK;
        takebacks += game->room.takebacks;
    }
    finished += wins + losses + ties;
    for (int side = 0; side < 2 && wins + losses + ties > 0; side++) {
        char score[64];
        snprintf(score, sizeof score, "You v friends %d-%d-%d", side ? losses : wins,
                 side ? wins : losses, ties);
        assert_string_equal(seen_score(side ? guest : host), score);
    }
}

TEST(the_devices_agree_in_the_end) {
    for (int round = 0; round < ROUNDS; round++) {
        chance = (Random){(uint64_t)round};
        relay_reset();
        windows[0] = first_visit();
        world.chance = random_as_chance(&chance);
        open_site(windows[0], "");
        act(windows[0], "preset", round % 4 ? "3x3" : "vanishing");
        act(windows[0], "invite", "1 2");
        char invitation[32];
        snprintf(invitation, sizeof invitation, "%s", seen(windows[0], "link"));
        for (int i = 1; i < WINDOWS; i++) {
            windows[i] = i == HOSTS_OTHER ? another_window(windows[0]) : another_device();
            open_site(windows[i], invitation);
        }
        for (int i = 0; i < STEPS; i++)
            step();

        relay_set_down(false);
        for (int i = 0; i < 4 * WINDOWS; i++) {
            hear(windows[i % WINDOWS]);
            relay_wait(3000);
        }
        for (int i = 1; i < WINDOWS; i++)
            check_same_board(game_in(windows[0]), game_in(windows[i]));
        int guest = game_in(windows[1])->room.role == GUEST ? 1 : 2;
        assert_int_equal(game_in(windows[3 - guest])->room.role, WATCHER);
        assert_string_equal(seen_score(windows[3 - guest]), "");
        check_players(windows[0], windows[guest]);
    }
    assert_true(finished > ROUNDS / 2 && takebacks > ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_devices_agree_in_the_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
