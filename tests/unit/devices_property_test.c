// Three windows on one storage and a second device play, exchange links, undo, reset, close and
// reopen at random. No game disappears, each is scored once, and the two devices agree.
#include "play/game/game.h"
#include "store/settings.h"
#include "support/window.h"
#include "view/link.h"

enum { WINDOWS = 4, DEVICES = 2, ROUNDS = 25, STEPS = 1200 };

// What a device's player has seen, noted by the test itself.
typedef struct {
    int game_count, link_count;
    GameId games[STEPS * 2];
    char links[STEPS * 2][128]; // that were sent to it
} Device;

static Window *windows[WINDOWS];
static Device devices[DEVICES];
static Random chance;
static int finished_with_friend, cut_links;

static int below(int count) {
    return random_below(&chance, count);
}

static Device *device_of(const Window *window) {
    return &devices[window == windows[WINDOWS - 1]];
}

static void note_games(const Window *window) {
    Device *device = device_of(window);
    for (const Play *play = window->app.plays; play < window->app.plays + PARTS.tab_count; play++) {
        if (!holds_games(play))
            continue;
        int index = 0;
        while (index < device->game_count && device->games[index] != game_of(play)->id)
            index++;
        if (index == device->game_count && game_of(play)->record.count > 0)
            device->games[device->game_count++] = game_of(play)->id;
    }
}

// Sending takes a person longer than any storage event is delayed.
static void send_move(Window *window) {
    hear(window);
    if (!game_is_in(shown_play(&window->app), MOVE_TO_SEND))
        return;
    Device *other = &devices[device_of(window) == &devices[0]];
    Link link = game_link(game_in(window));
    Text text = TEXT_OVER(other->links[other->link_count]);
    other->link_count++;
    link_write(&text, &link);
    assert_false(text.overflowed);
    act(window, "link-shared", other->links[other->link_count - 1]);
}

// Mostly the latest link, sometimes any earlier one, and sometimes a cut one.
static void follow_link(Window *window) {
    const Device *device = device_of(window);
    if (device->link_count == 0)
        return;
    hear(window);
    note_games(window);
    char link[sizeof device->links[0]];
    memcpy(link, device->links[below(4) ? device->link_count - 1 : below(device->link_count)],
           sizeof link);
    bool cut = below(8) == 0;
    if (cut)
        link[strlen(link) - 1 - (size_t)below(30)] = '\0';
    Game before = *game_in(window);
    act(window, "follow", link);
    if (cut) {
        assert_string_equal(window->app.notice.words.id, "notice.cannot-open");
        assert_true(game_in(window)->id == before.id && game_in(window)->played == before.played);
        cut_links++;
    } else {
        assert_int_not_equal(game_mark_of(game_in(window), FRIEND), NO_MARK);
    }
}

static void open_any_game(Window *window) {
    if (games_in(window) == 0)
        return;
    char id[16];
    Text text = TEXT_OVER(id);
    game_id_write(&text, window->app.store.games.games[below(games_in(window))].id);
    act(window, "open-game", id);
}

static void step(void) {
    static const char *const OTHERS[][2] = {{"undo", ""},
                                            {"undo", ""},
                                            {"redo", ""},
                                            {"start", ""},
                                            {"play-friend", ""},
                                            {"play-again", ""},
                                            {"review", ""},
                                            {"try-again", ""},
                                            {"reset-score", ""},
                                            {"undo-reset", ""},
                                            {"tab", "classic"},
                                            {"tab", "hotseat"},
                                            {"opponent", "computer"},
                                            {"follow", "ttt1-3x3-3-x-b2-a1-c1"}};
    Window *window = windows[below(3) ? below(WINDOWS - 1) : WINDOWS - 1];
    world.now_ms += below(4) ? 0 : below(900);
    if (!window->open)
        reopen(window);
    // The computer may move as the time passes, in a game that the action then puts away.
    act(window, "tick", "");
    note_games(window);
    int roll = below(100);
    if (roll < 40) {
        if (!board_in(window)->over)
            try_number(window, "place", random_move(board_in(window), world.chance));
    } else if (roll < 55) {
        send_move(window);
    } else if (roll < 67) {
        follow_link(window);
    } else if (roll < 80) {
        hear_one(window);
    } else if (roll < 82) {
        open_any_game(window);
    } else if (roll < 85) {
        if (below(2))
            close_window(window);
        else
            crash(window);
    } else {
        const char *const *action = OTHERS[below(COUNT_OF(OTHERS))];
        try_to(window, action[0], action[1]);
    }
    note_games(window);
}

// Everything that is under way arrives: events, unsent moves and links.
static void settle(void) {
    for (int i = 0; i < WINDOWS; i++) {
        if (!windows[i]->open)
            reopen(windows[i]);
        act(windows[i], "tick", "");
        note_games(windows[i]);
    }
    for (int i = 0; i < 3 * WINDOWS; i++)
        hear(windows[i % WINDOWS]);
    Window *const ends[] = {windows[0], windows[WINDOWS - 1]};
    for (int pass = 0; pass < 2 * DEVICES; pass++) {
        Window *window = ends[pass % DEVICES];
        for (int i = 0; i < device_of(window)->link_count; i++)
            act(window, "follow", device_of(window)->links[i]);
        for (int i = 0; i < games_in(window); i++) {
            const Game *game = &window->app.store.games.games[i];
            if (game_phase(game) == MOVE_TO_SEND && !game_is_removed(game)) {
                open_by_id(window, game->id);
                send_move(window);
            }
        }
    }
    for (int i = 0; i < 3 * WINDOWS; i++)
        hear(windows[i % WINDOWS]);
    for (int i = 0; i < WINDOWS; i++)
        assert_int_equal(windows[i]->events.count, 0);
}

static void check_same_games(const Window *window, const Window *other) {
    assert_int_equal(games_in(window), games_in(other));
    for (int i = 0; i < games_in(window); i++) {
        const Game *game = &window->app.store.games.games[i],
                   *copy = games_find(&other->app.store.games, game->id);
        assert_true(copy && games_stand_alike(game, copy) && game->scoring == copy->scoring);
    }
}

// Every person at this device gains one result from each finished game that they played.
static void check_score(const Window *window, const char *tab) {
    Score score = store_score(&window->app.store, tab);
    int results = 0;
    for (const Game *game = score.games->games; game < score.games->games + games_in(window);
         game++) {
        Board board;
        game_board(game, &board);
        if (board.over && game->scoring == SCORED && game->changed > score.since &&
            string_equal(game->tab, tab))
            results +=
                (game->seats[MARK_X].occupant == PERSON) + (game->seats[MARK_O].occupant == PERSON);
    }
    ScoreRow rows[16];
    for (int i = score_rows(&score, rows, COUNT_OF(rows)); i-- > 0;)
        results -= rows[i].tally.wins + rows[i].tally.losses + rows[i].tally.ties;
    assert_int_equal(results, 0);
}

// A scored game that the player never saw would be a second copy of one.
static void check_device(Window *window) {
    const Device *device = device_of(window);
    const GameList *list = &window->app.store.games;
    int unseen = 0;
    for (int i = 0; i < list->count; i++)
        unseen +=
            list->games[i].scoring == SCORED && game_mark_of(&list->games[i], FRIEND) == NO_MARK;
    for (int i = 0; i < device->game_count; i++) {
        const Game *game = games_find(list, device->games[i]);
        assert_non_null(game);
        unseen -= game->scoring == SCORED && game_mark_of(game, FRIEND) == NO_MARK;
    }
    assert_int_equal(unseen, 0);
    for (int tab = 0; tab < PARTS.tab_count; tab++)
        check_score(window, PARTS.tabs[tab].name);
}

static void check_agreement(const Window *window, const Window *friend) {
    for (int i = 0; i < games_in(window); i++) {
        const Game *game = &window->app.store.games.games[i];
        if (!game_has(game, FRIEND) || game->played == 0 || game_is_removed(game))
            continue;
        const Game *theirs = games_find(&friend->app.store.games, game->id);
        assert_non_null(theirs);
        assert_int_equal(game_mark_of(theirs, PERSON), game_mark_of(game, FRIEND));
        assert_int_equal(theirs->played, game->played);
        assert_true(records_agree(&game->record, &theirs->record, game->played));
        bool has_moved =
            game->record.count > 1 || game->seats[game->record.first].occupant == PERSON;
        assert_int_equal(game->scoring, has_moved ? SCORED : WATCHED);
        finished_with_friend += game_phase(game) == ENDED;
    }
}

TEST(no_game_disappears_each_is_scored_once_and_the_devices_agree) {
    for (int round = 0; round < ROUNDS; round++) {
        chance = (Random){(uint64_t)round};
        memset(devices, 0, sizeof devices);
        windows[0] = first_visit();
        world.chance = random_as_chance(&chance);
        for (int i = 1; i < WINDOWS; i++)
            windows[i] = i < WINDOWS - 1 ? another_window(windows[0]) : another_device();
        for (int i = 0; i < STEPS; i++)
            step();
        settle();

        // Those that open afresh have only what storage holds.
        for (int i = 1; i < WINDOWS; i++) {
            if (i > 1) {
                crash(windows[i]);
                reopen(windows[i]);
            }
            if (i < WINDOWS - 1)
                check_same_games(windows[0], windows[i]);
            check_device(windows[i]);
        }
        check_agreement(windows[0], windows[WINDOWS - 1]);
        check_agreement(windows[WINDOWS - 1], windows[0]);
    }
    assert_true(finished_with_friend > ROUNDS);
    assert_true(cut_links > ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_game_disappears_each_is_scored_once_and_the_devices_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
