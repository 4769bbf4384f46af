// Three devices play, pass links and files in every direction, reset their scores, and run out of
// storage, all at random. In some rounds their lists are full. The laws of a result hold
// throughout.
#include "play/game/game.h"
#include "support/seen.h"

enum { DEVICES = 3, MOST = 3 * MAX_GAMES, LINKS = 8 };

// A result in a device's score. It stands for a game's id, and for who won as that device sees it.
typedef struct {
    GameId id;
    int outcome;
} Result;

typedef struct {
    int count;
    Result at[MOST];
} Results;

typedef struct {
    Window *window;
    int earned_count;
    GameId earned[MOST]; // games in which it has moved, or a device whose file it imported
} Device;

static Device devices[DEVICES];
static char links[LINKS][LINK_BYTES];
static int link_count;
static Random chance;
static struct { int results_imported, imports_after_reset, failed_writes, dropped; } met;

static int below(int count) {
    return random_below(&chance, count);
}

static int outcome_of(const GameList *list, Total total) {
    Player player = list->totals.roster.players[total.player];
    return ((player.kind * 32 + player.which) * 2 + total.tally.wins) * 2 + total.tally.losses;
}

static void add_result(Results *results, const Score *score, GameId id, Total total) {
    if (total.player != NO_PLAYER && counts_since(total.when, score->since))
        results->at[results->count++] = (Result){id, outcome_of(score->games, total)};
}

static int by_id(const void *a, const void *b) {
    GameId first = ((const Result *)a)->id, second = ((const Result *)b)->id;
    return (first > second) - (first < second);
}

// The filler of a full list has small ids, and is followed by the score's sum alone.
static bool is_filler(GameId id) {
    return id <= MAX_GAMES || second_result_id(id) <= MAX_GAMES;
}

static void list_results(const Window *window, Results *results) {
    Score score = store_score(&window->app.store, "classic");
    const GameList *list = score.games;
    results->count = 0;
    for (int i = 0; i < list->totals.index.count; i++)
        add_result(results, &score, list->totals.index.ids[i], list->totals.at[i]);
    for (int i = 0; i < list->count; i++) {
        GameId id = list->listings[i].id;
        if (totals_have(&list->totals, id))
            continue;
        Total x = games_result(list, i, MARK_X);
        add_result(results, &score, id, x);
        add_result(results, &score, x.player == NO_PLAYER ? id : second_result_id(id),
                   games_result(list, i, MARK_O));
    }
    qsort(results->at, (size_t)results->count, sizeof(Result), by_id);

    ScoreRow rows[16];
    int shown = 0;
    for (int i = score_rows(&score, rows, COUNT_OF(rows)); i-- > 0;)
        shown += rows[i].tally.wins + rows[i].tally.losses + rows[i].tally.ties;
    assert_int_equal(shown, results->count);
}

static void assert_kept(const Results *before, const Results *after) {
    for (const Result *result = before->at; result < before->at + before->count; result++) {
        const Result *now = bsearch(result, after->at, (size_t)after->count, sizeof *now, by_id);
        assert_non_null(now);
        assert_int_equal(now->outcome, result->outcome);
    }
}

static bool has_earned(const Device *device, GameId id) {
    for (int i = 0; i < device->earned_count; i++)
        if (device->earned[i] == id || device->earned[i] == second_result_id(id))
            return true;
    return is_filler(id);
}

static void earn(Device *device, GameId id) {
    if (!has_earned(device, id))
        device->earned[device->earned_count++] = id;
}

static Results before, after;

static void import_from(Device *device, const Device *other) {
    list_results(device->window, &before);
    act(device->window, "import", exported(other->window));
    list_results(device->window, &after);
    assert_kept(&before, &after);
    met.results_imported += after.count > before.count;
    met.imports_after_reset += store_score(&other->window->app.store, "classic").since > 0;

    for (int i = 0; i < other->earned_count; i++)
        earn(device, other->earned[i]);

    int count = after.count;
    act(device->window, "import", exported(other->window));
    list_results(device->window, &after);
    assert_int_equal(after.count, count);
}

static void follow_link(Device *device) {
    if (link_count == 0)
        return;
    list_results(device->window, &before);
    act(device->window, "follow", links[(link_count - 1 - below(lesser(link_count, 3))) % LINKS]);
    list_results(device->window, &after);
    assert_kept(&before, &after);
}

static void pass_link(Window *window) {
    char *link = links[link_count++ % LINKS];
    snprintf(link, LINK_BYTES, "%s", seen(window, "link"));
    act(window, "link-copied", link);
}

// The game may be pushed out of a full list, and must take no result with it.
static void move(Device *device) {
    Window *window = device->window;
    if (!game_is_in(shown_play(&window->app), PERSON_TO_MOVE)) {
        if (board_in(window)->over || below(4) == 0)
            act(window, below(2) ? "start" : "play-friend", "");
        return;
    }
    list_results(window, &before);
    earn(device, game_in(window)->id);
    try_number(window, "place", random_move(board_in(window), world.chance));
    list_results(window, &after);
    assert_kept(&before, &after);
}

// Unless the page warns, all that it shows is there after a crash.
static void crash_if_saved(Window *window) {
    if (*seen(window, "unsaved")) {
        met.failed_writes++;
        return;
    }
    list_results(window, &before);
    bool full = window->storage->full;
    window->storage->full = false;
    crash(window);
    reopen(window);
    window->storage->full = full;
    list_results(window, &after);
    assert_int_equal(after.count, before.count);
    assert_kept(&before, &after);
}

static void step(bool lists_are_full) {
    static const char *const OTHERS[] = {"undo", "undo", "play-again", "reset-score", "undo-reset"};
    int index = below(DEVICES), roll = below(100);
    Device *device = &devices[index];
    Window *window = device->window;
    // The devices' clocks differ.
    world.now_ms += below(2000) - 500;
    if (roll < 60)
        move(device);
    else if (roll < 72)
        pass_link(window);
    else if (roll < 84)
        follow_link(device);
    else if (roll < 91)
        try_to(window, OTHERS[below(COUNT_OF(OTHERS))], "");
    else if (roll < 93)
        window->storage->full = below(3) == 0;
    else if (lists_are_full && below(6) > 0)
        return;
    else if (roll < 95)
        crash_if_saved(window);
    else
        import_from(device, &devices[(index + 1 + below(DEVICES - 1)) % DEVICES]);
}

static void fill_list(Window *window) {
    for (int id = 1; id <= MAX_GAMES; id++) {
        char key[ENTRY_KEY_BYTES];
        snprintf(key, sizeof key, "game.%012x", id);
        put_in_storage(window->storage, key,
                       "tab=classic\trecord=ttt1-3x3-3-x-a1-a2-b1-b2-c1\tplayed=5\tchanged=9");
    }
    reload(window);
}

static void play_round(int round, int steps, bool lists_are_full) {
    chance = (Random){(uint64_t)round};
    link_count = 0;
    for (int i = 0; i < DEVICES; i++) {
        devices[i].window = i == 0 ? first_visit() : another_device();
        devices[i].earned_count = 0;
        if (lists_are_full)
            fill_list(devices[i].window);
    }
    world.chance = random_as_chance(&chance);
    for (int i = 0; i < steps; i++)
        step(lists_are_full);
    for (Device *device = devices; device < devices + DEVICES; device++) {
        list_results(device->window, &after);
        for (int i = 0; i < after.count; i++)
            assert_true(has_earned(device, after.at[i].id));
        met.dropped += device->window->app.store.games.totals.index.count;
    }
}

TEST(nothing_that_arrives_lowers_a_result_and_none_is_unearned_or_unsaved_in_silence) {
    for (int round = 0; round < 20; round++)
        play_round(round, 800, false);
    assert_true(met.results_imported > 50 && met.imports_after_reset > 50);
    assert_true(met.failed_writes > 10);
}

TEST(the_same_holds_when_every_new_game_pushes_one_out_of_the_list) {
    play_round(0, 300, true);
    assert_true(met.dropped > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            nothing_that_arrives_lowers_a_result_and_none_is_unearned_or_unsaved_in_silence),
        cmocka_unit_test(the_same_holds_when_every_new_game_pushes_one_out_of_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
