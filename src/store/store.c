#include "store/store.h"

void store_init(Store *store) {
    __builtin_memset(store, 0, offsetof(Store, settings));
    __builtin_memset(store->puzzles, 0, sizeof store->puzzles);
    store->games.count = store->games.dropped_count = 0;
    index_init(&store->games.totals.index);
    roster_init(&store->games.totals.roster);
    index_init(&store->solved.index);
}

// One absurd stamp must not leave all later ones without room in their digits.
static const Stamp LAST_CREDIBLE_STAMP = 100000000000000;

void store_notice_stamp(Store *store, Stamp stamp) {
    if (stamp > store->latest && stamp <= LAST_CREDIBLE_STAMP)
        store->latest = stamp;
}

Stamp store_stamp(Store *store, double now_ms) {
    store->latest++;
    store_notice_stamp(store, now_ms > 0 ? (Stamp)now_ms : 0);
    return store->latest;
}

static int setting_index(const Store *store, const char *name) {
    int index = 0;
    while (index < store->setting_count && !string_equal(store->settings[index].name, name))
        index++;
    return index;
}

static int last_game_index(const Store *store, const char *tab) {
    int index = 0;
    while (index < store->last_game_count && !string_equal(store->last_games[index].game.tab, tab))
        index++;
    return index;
}

const LastGame *store_last_game(const Store *store, const char *tab) {
    int index = last_game_index(store, tab);
    return index < store->last_game_count ? &store->last_games[index] : NULL;
}

const Setting *store_find_setting(const Store *store, const char *name) {
    int index = setting_index(store, name);
    return index < store->setting_count ? &store->settings[index] : NULL;
}

const char *store_setting(const Store *store, const char *name) {
    const Setting *setting = store_find_setting(store, name);
    return setting ? setting->value.text : "";
}

void store_set(Store *store, const char *name, const char *value, Stamp changed) {
    Setting setting = {.changed = changed};
    Text text = TEXT_OVER(setting.name);
    text_add(&text, name);
    name_set(&setting.value, value);
    store_merge_setting(store, &setting, FROM_HERE);
}

// Changes made in the same millisecond go by their contents, so that every window agrees.
static bool is_later(Stamp a, uint64_t a_contents, Stamp b, uint64_t b_contents) {
    return a != b ? a > b : a_contents > b_contents;
}

void store_merge_setting(Store *store, const Setting *setting, Source source) {
    store_notice_stamp(store, setting->changed);
    int index = setting_index(store, setting->name);
    if (index == MAX_SETTINGS)
        return;
    Setting *own = &store->settings[index];
    if (index < store->setting_count &&
        is_later(own->changed, game_id_from_text(0, own->value.text), setting->changed,
                 game_id_from_text(0, setting->value.text))) {
        own->unsaved |= source == FROM_STORAGE;
        return;
    }
    store->setting_count = greater(store->setting_count, index + 1);
    *own = *setting;
    own->unsaved = source != FROM_STORAGE;
}

void store_merge_last_game(Store *store, const LastGame *last, Source source) {
    store_notice_stamp(store, last->changed);
    int index = last_game_index(store, last->game.tab);
    if (index == MAX_LAST_GAMES)
        return;
    LastGame *own = &store->last_games[index];
    if (index < store->last_game_count && source != FROM_OWN_NOTE &&
        is_later(own->changed, own->game.id, last->changed, last->game.id)) {
        own->unsaved |= source == FROM_STORAGE;
        return;
    }
    store->last_game_count = greater(store->last_game_count, index + 1);
    *own = *last;
    own->unsaved = source == FROM_HERE || source == FROM_FILE;
}

void store_merge_puzzle(Store *store, PuzzleSlot slot, const BegunPuzzle *puzzle, Source source) {
    store_notice_stamp(store, puzzle->changed);
    BegunPuzzle *own = &store->puzzles[slot];
    if (own->changed && source != FROM_OWN_NOTE &&
        is_later(own->changed, game_id_from_record(0, &own->record), puzzle->changed,
                 game_id_from_record(0, &puzzle->record))) {
        own->unsaved |= source == FROM_STORAGE;
        return;
    }
    // A note has no stamp of its own.
    Stamp changed = own->changed > puzzle->changed ? own->changed : puzzle->changed;
    *own = *puzzle;
    own->changed = changed;
    own->unsaved = source == FROM_HERE || source == FROM_FILE;
}

void store_merge_total(Store *store, GameId id, const Total *total, Source source) {
    store_notice_stamp(store, total->when);
    store->overflowed |= !totals_merge(&store->games.totals, id, total, source);
}

void store_merge_game(Store *store, const Game *game, Source source) {
    store_notice_stamp(store, game_scored_at(game));
    games_merge(&store->games, game, source);
}
