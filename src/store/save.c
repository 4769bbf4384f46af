#include "store/save.h"

#include "base/numbers.h"
#include "store/entries.h"
#include "store/settings.h"

static const char *const PREFIXES[ENTRY_KINDS] = {"game.",  "setting.", "front.",
                                                  "total.", "puzzle.",  "solved."};

// Release 1.1.0 kept these two among the tabs' last games.
static const char *const PUZZLE_NAMES[PUZZLE_SLOTS] = {"shown", "daily"};
static const char *const OLD_PUZZLE_KEYS[PUZZLE_SLOTS] = {"front.puzzles", "front.daily"};

EntryKey save_parse_key(const char *text) {
    int slot = word_index(text, OLD_PUZZLE_KEYS, PUZZLE_SLOTS);
    if (slot < PUZZLE_SLOTS)
        return (EntryKey){PUZZLE_ENTRY, PUZZLE_NAMES[slot], NO_GAME_ID};
    EntryKey key = {0, text, NO_GAME_ID};
    while (key.kind < ENTRY_KINDS && !string_skip(&key.name, PREFIXES[key.kind]))
        key.kind++;
    const char *rest = key.name;
    if (!game_id_scan(&rest, &key.id) || *rest)
        key.id = NO_GAME_ID;
    return key;
}

static int count_of(const Store *store, EntryKind kind) {
    const int counts[ENTRY_KINDS] = {store->games.count,     store->setting_count,
                                     store->last_game_count, store->games.totals.index.count,
                                     PUZZLE_SLOTS,           store->solved.index.count};
    return counts[kind];
}

// What every kind of entry has: a name or else an id, and a flag.
typedef struct {
    const char *name;
    GameId id;
    const bool *unsaved;
} Handle;

static Handle handle_of(const Store *store, EntryKind kind, int i) {
    switch (kind) {
    case GAME_ENTRY:
        return (Handle){NULL, store->games.listings[i].id, &store->games.listings[i].unsaved};
    case SETTING_ENTRY:
        return (Handle){store->settings[i].name, NO_GAME_ID, &store->settings[i].unsaved};
    case LAST_GAME_ENTRY:
        return (Handle){store->last_games[i].game.tab, NO_GAME_ID, &store->last_games[i].unsaved};
    case TOTAL_ENTRY:
        return (Handle){NULL, store->games.totals.index.ids[i], &store->games.totals.at[i].unsaved};
    case PUZZLE_ENTRY:
        return (Handle){PUZZLE_NAMES[i], NO_GAME_ID, &store->puzzles[i].unsaved};
    default:
        return (Handle){NULL, store->solved.index.ids[i], &store->solved.at[i].unsaved};
    }
}

static void write_key(Text *text, const Store *store, EntryKind kind, int index) {
    Handle handle = handle_of(store, kind, index);
    text_add(text, PREFIXES[kind]);
    if (handle.name)
        text_add(text, handle.name);
    else
        game_id_write(text, handle.id);
}

static void write_fields(Text *text, const Store *store, EntryKind kind, int index) {
    // The functions that list the fields also read them, and so need a copy.
    Fields fields = {.output = text};
    switch (kind) {
    case GAME_ENTRY:
        game_fields(&fields, (Game[]){store->games.games[index]});
        break;
    case SETTING_ENTRY:
        setting_fields(&fields, (Setting[]){store->settings[index]});
        break;
    case LAST_GAME_ENTRY:
        last_game_fields(&fields, (LastGame[]){store->last_games[index]});
        break;
    case TOTAL_ENTRY:
        total_fields(&fields, (Total[]){store->games.totals.at[index]},
                     (Roster *)&store->games.totals.roster);
        break;
    case PUZZLE_ENTRY:
        if (store->puzzles[index].changed)
            begun_puzzle_fields(&fields, (BegunPuzzle[]){store->puzzles[index]});
        break;
    default:
        solved_fields(&fields, (Solved[]){store->solved.at[index]});
    }
}

// -1 if the store has no such entry.
static int index_of(const Store *store, EntryKey key) {
    if (key.kind == TOTAL_ENTRY)
        return index_find(&store->games.totals.index, key.id);
    if (key.kind == SOLVED_ENTRY)
        return index_find(&store->solved.index, key.id);
    for (int i = 0, count = key.kind < ENTRY_KINDS ? count_of(store, key.kind) : 0; i < count;
         i++) {
        Handle handle = handle_of(store, key.kind, i);
        if (handle.name ? string_equal(handle.name, key.name) : handle.id == key.id)
            return i;
    }
    return -1;
}

static bool read_game(Store *store, EntryKey key, Fields fields, Source source) {
    Game game = {.id = key.id};
    game_fields(&fields, &game);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    store_merge_game(store, &game, source);
    return true;
}

static bool read_setting(Store *store, EntryKey key, Fields fields, Source source) {
    Setting setting = {0};
    setting_fields(&fields, &setting);
    if (fields.damaged || !cell_scan(&key.name, setting.name, sizeof setting.name) ||
        !setting_is_readable(&setting))
        return false;
    store_merge_setting(store, &setting, source);
    return true;
}

static bool read_last_game(Store *store, EntryKey key, Fields fields, Source source) {
    LastGame last = {0};
    last_game_fields(&fields, &last);
    if (fields.damaged || !string_equal(key.name, last.game.tab))
        return false;
    store_merge_last_game(store, &last, source);
    return true;
}

static bool read_total(Store *store, EntryKey key, Fields fields, Source source) {
    Total total = {0};
    total_fields(&fields, &total, &store->games.totals.roster);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    store_merge_total(store, key.id, &total, source);
    return true;
}

static bool read_begun_puzzle(Store *store, EntryKey key, Fields fields, Source source) {
    BegunPuzzle puzzle = {0};
    begun_puzzle_fields(&fields, &puzzle);
    PuzzleSlot slot = word_index(key.name, PUZZLE_NAMES, PUZZLE_SLOTS);
    if (!fields.damaged && slot < PUZZLE_SLOTS)
        store_merge_puzzle(store, slot, &puzzle, source);
    return !fields.damaged;
}

static bool read_solved(Store *store, EntryKey key, Fields fields, Source source) {
    Solved solved = {0};
    solved_fields(&fields, &solved);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    store->overflowed |= !solved_merge(&store->solved, key.id, &solved, source);
    return true;
}

// A key that was mangled must not pass for one of an unknown kind.
static bool is_well_formed(const char *key) {
    for (const char *at = key; *at; at++)
        if (!(*at >= 'a' && *at <= 'z') && !(*at >= '0' && *at <= '9') && *at != '.' && *at != '-')
            return false;
    return *key;
}

bool save_read_entry(Store *store, const char *key_text, const char *fields, Source source) {
    static bool (*const READERS[ENTRY_KINDS])(Store *, EntryKey, Fields, Source) = {
        read_game, read_setting, read_last_game, read_total, read_begun_puzzle, read_solved};
    if (!is_well_formed(key_text))
        return false;
    EntryKey key = save_parse_key(key_text);
    return key.kind == ENTRY_KINDS ||
           READERS[key.kind](store, key, (Fields){.input = fields}, source);
}

void save_write_entry(const Store *store, const char *key_text, Text *fields) {
    EntryKey key = save_parse_key(key_text);
    int index = index_of(store, key);
    if (index >= 0)
        write_fields(fields, store, key.kind, index);
}

// Dropped games go first, which may make the room that the others need. But a game's results are
// saved before the game is removed, so that no failure can lose them.
static bool next_for_dropped_game(const Store *store, Text *key) {
    const GameList *games = &store->games;
    if (games->dropped_count == 0)
        return false;
    GameId id = games->dropped[games->dropped_count - 1];
    const GameId results[] = {id, second_result_id(id)};
    for (int i = 0; i < COUNT_OF(results); i++) {
        int place = index_find(&games->totals.index, results[i]);
        if (place >= 0 && games->totals.at[place].unsaved) {
            write_key(key, store, TOTAL_ENTRY, place);
            return true;
        }
    }
    text_add(key, PREFIXES[GAME_ENTRY]);
    game_id_write(key, id);
    return true;
}

// The search goes on from where it last stopped, so that saving many entries takes one pass.
bool save_next_unsaved(Store *store, Text *key) {
    if (next_for_dropped_game(store, key))
        return true;
    for (int turn = 0; turn <= ENTRY_KINDS; turn++) {
        EntryKind kind = store->saving.kind;
        for (int count = count_of(store, kind); store->saving.index < count; store->saving.index++)
            if (*handle_of(store, kind, store->saving.index).unsaved) {
                write_key(key, store, kind, store->saving.index);
                return true;
            }
        store->saving.kind = (store->saving.kind + 1) % ENTRY_KINDS;
        store->saving.index = 0;
    }
    return false;
}

void save_mark_saved(Store *store, const char *key_text) {
    EntryKey key = save_parse_key(key_text);
    GameList *games = &store->games;
    if (key.kind == GAME_ENTRY && games->dropped_count > 0 &&
        games->dropped[games->dropped_count - 1] == key.id)
        games->dropped_count--;
    int index = index_of(store, key);
    if (index >= 0)
        *(bool *)handle_of(store, key.kind, index).unsaved = false;
}

void save_write_file(const Store *store, Text *file) {
    text_format(file, SAVE_SIGNATURE "%d\n", SAVE_VERSION);
    for (EntryKind kind = GAME_ENTRY; kind < ENTRY_KINDS; kind++)
        for (int i = 0; i < count_of(store, kind); i++) {
            if ((kind == SETTING_ENTRY &&
                 string_skip(&(const char *){store->settings[i].name}, LOCAL_SETTING)) ||
                (kind == PUZZLE_ENTRY && !store->puzzles[i].changed))
                continue;
            write_key(file, store, kind, i);
            text_add_char(file, '\t');
            write_fields(file, store, kind, i);
            text_add_char(file, '\n');
        }
    text_add(file, "end\n");
}

void save_note_game(Text *note, LastGame last) {
    text_format(note, "%s%s\t", PREFIXES[LAST_GAME_ENTRY], last.game.tab);
    last_game_fields(&(Fields){.output = note}, &last);
    text_add_char(note, '\n');
}

void save_note_puzzle(Text *note, BegunPuzzle puzzle) {
    text_format(note, "%s%s\t", PREFIXES[PUZZLE_ENTRY], PUZZLE_NAMES[LAST_SHOWN]);
    begun_puzzle_fields(&(Fields){.output = note}, &puzzle);
    text_add_char(note, '\n');
}

void save_read_note(Store *store, const char *note) {
    char key[ENTRY_KEY_BYTES];
    while (cell_scan(&note, key, sizeof key) && string_skip(&note, "\t")) {
        save_read_entry(store, key, note, FROM_OWN_NOTE);
        while (*note && *note++ != '\n')
            continue;
    }
}
