#include "store/import.h"

#include "store/entries.h"
#include "store/save.h"
#include "store/settings.h"
#include "store/version_1.h"

typedef struct {
    Store *store;
    Stamp now;
    int reset_count;
    struct {
        char tab[TAB_NAME_BYTES];
        Stamp since;
        bool adopted;
    } resets[MAX_LAST_GAMES];
} Import;

// Steps past the rest of this line, and past any blank ones. Returns false at the end of the text.
static bool next_line(const char **at) {
    while (**at && **at != '\n' && **at != '\r')
        ++*at;
    while (**at == '\n' || **at == '\r' || **at == ' ' || **at == '\t')
        ++*at;
    return **at;
}

typedef bool EntryReader(Import *import, const char *key, const char *fields);

// Returns whether the file is whole, and the reader took every entry.
static bool read_entries(Import *import, const char *at, EntryReader *read) {
    bool whole = true, ended = false;
    while (next_line(&at)) {
        char key[ENTRY_KEY_BYTES];
        bool fits = cell_scan(&at, key, sizeof key);
        ended = string_equal(key, "end");
        // The line in which a file is cut off could pass for a whole one.
        const char *rest = at;
        if (!ended)
            whole &= fits && next_line(&rest) && string_skip(&at, "\t") && read(import, key, at);
    }
    return whole && ended;
}

// Resets.

static bool is_tab_entry(const char *key, const char *name, char tab[TAB_NAME_BYTES]) {
    EntryKey parsed = save_parse_key(key);
    return parsed.kind == SETTING_ENTRY && is_tab_setting(parsed.name, name, tab);
}

static int reset_index(const Import *import, const char *tab) {
    int index = 0;
    while (index < import->reset_count && !string_equal(import->resets[index].tab, tab))
        index++;
    return index;
}

// A tab that has never had a score takes over the file's reset, so that it can be undone here.
static bool note_reset(Import *import, const char *key, const char *text) {
    char tab[TAB_NAME_BYTES];
    Setting setting = {0};
    Fields fields = {.input = text};
    Stamp since;
    if (!is_tab_entry(key, TAB_SETTING_RESET, tab) || import->reset_count == MAX_LAST_GAMES)
        return true;
    setting_fields(&fields, &setting);
    if (fields.damaged || !reset_scan(&setting, &since))
        return false;
    Score here = store_score(import->store, tab);
    int index = import->reset_count++;
    __builtin_memcpy(import->resets[index].tab, tab, sizeof tab);
    import->resets[index].since = since;
    import->resets[index].adopted = here.since == 0 && score_rows(&here, NULL, 0) == 0;
    return true;
}

static bool adopts_reset(const Import *import, const char *tab) {
    int index = reset_index(import, tab);
    return index < import->reset_count && import->resets[index].adopted;
}

static Stamp reset_in_file(const Import *import, const char *tab) {
    int index = reset_index(import, tab);
    return index < import->reset_count ? import->resets[index].since : 0;
}

static Stamp reset_here(const Import *import, const char *tab) {
    return adopts_reset(import, tab) ? reset_in_file(import, tab)
                                     : store_score(import->store, tab).since;
}

// Whether a result that came into the file's score at this moment must be left out here. Under a
// reset that both have, it is out already.
static bool is_reset_away(const Import *import, const char *tab, Stamp when) {
    Stamp since = reset_in_file(import, tab);
    return !counts_since(when, since) && since != reset_here(import, tab);
}

// Whether such a result needs a new stamp, because a reset here would hide it.
static bool needs_new_stamp(const Import *import, const char *tab, Stamp when) {
    return counts_since(when, reset_in_file(import, tab)) &&
           !counts_since(when, reset_here(import, tab));
}

// Games.

static bool is_over(const Game *game) {
    Board board;
    game_board(game, &board);
    return board.over;
}

static bool has_result(const Game *game) {
    return (game->scoring == SCORED || game->scoring == IN_TOTALS) && is_over(game);
}

static void put(Import *import, const Game *game) {
    GameList *list = &import->store->games;
    games_put(list, game, true);
    int index = games_index(list, game->id);
    if (index < list->count)
        list->listings[index].imported = true;
}

// The file's moves, with this device's part in the game.
static Game take_facts(const Import *import, const Game *own, Game theirs) {
    if (own->scoring != WATCHED || (game_is_live(own) && own->room.role != WATCHER)) {
        if (game_mark_of(own, FRIEND) != game_mark_of(&theirs, FRIEND))
            theirs.sent = game_has(own, FRIEND) ? theirs.played : 0;
        int takebacks = greater(own->room.takebacks, theirs.room.takebacks);
        theirs.room = own->room;
        theirs.room.takebacks = game_is_live(own) ? takebacks : 0;
        __builtin_memcpy(theirs.seats, own->seats, sizeof theirs.seats);
        __builtin_memcpy(theirs.tab, own->tab, sizeof theirs.tab);
        if (own->scoring == SCORED || !has_result(&theirs))
            theirs.scoring = own->scoring;
        theirs.arrived = import->now;
    }
    theirs.elapsed_ms = greater(theirs.elapsed_ms, own->elapsed_ms);
    theirs.removals = own->removals;
    theirs.imports = lesser(own->imports + 1, MAX_TALLY);
    return theirs;
}

// Moves that the standing copy lacks are kept as a game of their own. It is practice, unless it was
// this device's game.
static void keep_other_moves(Import *import, Game other, const Game *standing, bool was_own) {
    GameId id = game_id_from_record(other.id, &other.record);
    if (records_agree(&other.record, &standing->record, other.record.count) ||
        games_find(&import->store->games, id))
        return;
    if (was_own && !game_has(&other, FRIEND))
        other.id = id;
    else
        game_make_practice(&other, id);
    if (was_own)
        games_put(&import->store->games, &other, true);
    else
        put(import, &other);
}

// The other device may have kept this one's course of a game as such a copy.
static bool is_copy_of_own(const GameList *list, const Game *copy) {
    for (const Game *own = list->games; own < list->games + list->count; own++)
        if (own->record.count == copy->record.count &&
            records_agree(&own->record, &copy->record, own->record.count) &&
            game_id_from_record(own->id, &own->record) == copy->id)
            return true;
    return false;
}

static void merge_known_game(Import *import, Game own, const Game *theirs) {
    // A backup brings back what was removed.
    if (game_is_removed(&own) && !game_is_removed(theirs)) {
        own.removals++;
        put(import, &own);
    }
    bool theirs_stands =
        !has_result(&own) && (has_result(theirs) || games_compare_progress(theirs, &own) > 0);
    if (!theirs_stands) {
        keep_other_moves(import, *theirs, &own, false);
        return;
    }
    Game merged = take_facts(import, &own, *theirs);
    if (games_stand_alike(&merged, &own) && merged.scoring == own.scoring)
        return;
    put(import, &merged);
    keep_other_moves(import, own, theirs, true);
}

static bool import_game(Import *import, GameId id, Fields fields) {
    Game game = {.id = id};
    game_fields(&fields, &game);
    if (fields.damaged)
        return false;
    store_notice_stamp(import->store, game_scored_at(&game));
    if (game.scoring == SCORED && is_over(&game)) {
        if (is_reset_away(import, game.tab, game_scored_at(&game)))
            game.scoring = WATCHED;
        else if (needs_new_stamp(import, game.tab, game_scored_at(&game)))
            game.arrived = import->now;
    }
    const Game *own = games_find(&import->store->games, id);
    if (totals_have(&import->store->games.totals, id))
        return true;
    if (own)
        merge_known_game(import, *own, &game);
    else if (game.scoring != PRACTICE || !is_copy_of_own(&import->store->games, &game))
        put(import, &game);
    return true;
}

static bool has_own_result(const GameList *list, GameId id) {
    const Game *own = games_find(list, id);
    return own && has_result(own);
}

static bool import_total(Import *import, GameId id, Fields fields) {
    GameList *list = &import->store->games;
    Total total = {0};
    total_fields(&fields, &total, &list->totals.roster);
    if (fields.damaged)
        return false;
    if (is_reset_away(import, total.tab, total.when) || has_own_result(list, id) ||
        has_own_result(list, second_result_id(id)))
        return true;
    if (needs_new_stamp(import, total.tab, total.when))
        total.when = import->now;
    store_merge_total(import->store, id, &total, FROM_FILE);
    return true;
}

static bool import_entry(Import *import, const char *key, const char *fields) {
    char tab[TAB_NAME_BYTES];
    if (is_tab_entry(key, TAB_SETTING_RESET, tab) && !adopts_reset(import, tab))
        return true;
    // The reset before the last is what Undo reset returns to, so a tab that has one keeps its own.
    if (is_tab_entry(key, TAB_SETTING_EARLIER_RESET, tab) && !adopts_reset(import, tab) &&
        reset_here(import, tab) != 0)
        return true;
    EntryKey parsed = save_parse_key(key);
    if (parsed.id != NO_GAME_ID && parsed.kind == GAME_ENTRY)
        return import_game(import, parsed.id, (Fields){.input = fields});
    if (parsed.id != NO_GAME_ID && parsed.kind == TOTAL_ENTRY)
        return import_total(import, parsed.id, (Fields){.input = fields});
    return save_read_entry(import->store, key, fields, FROM_FILE);
}

static FileStatus read_file(Import *import, const char *file) {
    const char *at = file;
    int version;
    if (!string_skip(&at, SAVE_SIGNATURE) || !number_scan(&at, MAX_TALLY, &version))
        return FILE_IS_NO_SAVE;
    if (version > SAVE_VERSION)
        return FILE_IS_NEWER;
    if (version < SAVE_VERSION)
        return version_1_import(import->store, file, import->now) ? FILE_READ : FILE_IS_NO_SAVE;
    bool whole = read_entries(import, at, note_reset);
    return read_entries(import, at, import_entry) && whole ? FILE_READ : FILE_PARTLY_READ;
}

// A game of two people has two totals, and one from version 1 is no single game's.
static int count_new_results(const GameList *list, int first) {
    const Totals *totals = &list->totals;
    int count = 0;
    for (int place = first; place < totals->index.count; place++) {
        int other = index_find(&totals->index, second_result_id(totals->index.ids[place]));
        Tally tally = totals->at[place].tally;
        count += totals->at[place].when != 0 && tally.wins + tally.losses + tally.ties == 1 &&
                 (other < 0 || other > place);
    }
    return count;
}

ImportReport import_file(Store *store, const char *file, Stamp now) {
    GameList *list = &store->games;
    for (int i = 0; i < list->count; i++)
        list->listings[i].imported = false;
    int totals = list->totals.index.count, puzzles = store->solved.index.count;
    store->overflowed = false;
    ImportReport report = {read_file(&(Import){store, now}, file)};
    if (store->overflowed)
        report.status = FILE_TOO_LARGE;
    for (int i = 0; i < list->count; i++)
        report.games += list->listings[i].imported && !list->listings[i].removed;
    report.results_only = count_new_results(list, totals);
    report.puzzles = store->solved.index.count - puzzles;
    return report;
}
