#include "store/save.h"

#include "base/numbers.h"
#include "store/entries.h"
#include "store/settings.h"
#include "store/version_1.h"

// A key is a kind's prefix, and then an id or a name.
typedef enum { GAME, SETTING, LAST_GAME, TOTAL, BEGUN_PUZZLE, SOLVED_PUZZLE, KINDS } Kind;
static const char *const PREFIXES[KINDS] = {"game.",  "setting.", "front.",
                                            "total.", "puzzle.",  "solved."};

// Release 1.1.0 kept these two among the tabs' last games.
static const char *const PUZZLE_NAMES[PUZZLE_SLOTS] = {"shown", "daily"};
static const char *const OLD_PUZZLE_KEYS[PUZZLE_SLOTS] = {"front.puzzles", "front.daily"};

typedef struct {
    Kind kind; // KINDS if it is unknown
    const char *name;
    GameId id; // NO_GAME_ID unless the name is one
} Key;

static Key parse_key(const char *text) {
    int slot = word_index(text, OLD_PUZZLE_KEYS, PUZZLE_SLOTS);
    if (slot < PUZZLE_SLOTS)
        return (Key){BEGUN_PUZZLE, PUZZLE_NAMES[slot], NO_GAME_ID};
    Key key = {GAME, text, NO_GAME_ID};
    while (key.kind < KINDS && !string_skip(&key.name, PREFIXES[key.kind]))
        key.kind++;
    const char *rest = key.name;
    if (!game_id_scan(&rest, &key.id) || *rest)
        key.id = NO_GAME_ID;
    return key;
}

static int count_of(const Store *store, Kind kind) {
    const int counts[KINDS] = {store->games.count, store->setting_count, store->last_game_count,
                               store->total_count, PUZZLE_SLOTS,         store->solved.count};
    return counts[kind];
}

// What every kind of entry has: a name or else an id, and a flag.
typedef struct {
    const char *name;
    GameId id;
    const bool *unsaved;
} Handle;

static Handle handle_of(const Store *store, Kind kind, int i) {
    switch (kind) {
    case GAME:
        return (Handle){NULL, store->games.listings[i].id, &store->games.listings[i].unsaved};
    case SETTING:
        return (Handle){store->settings[i].name, NO_GAME_ID, &store->settings[i].unsaved};
    case LAST_GAME:
        return (Handle){store->last_games[i].game.tab, NO_GAME_ID, &store->last_games[i].unsaved};
    case TOTAL:
        return (Handle){NULL, store->totals[i].id, &store->totals[i].unsaved};
    case BEGUN_PUZZLE:
        return (Handle){PUZZLE_NAMES[i], NO_GAME_ID, &store->puzzles[i].unsaved};
    default:
        return (Handle){NULL, store->solved.at[i].id, &store->solved.at[i].unsaved};
    }
}

static void write_key(Text *text, const Store *store, Kind kind, int index) {
    Handle handle = handle_of(store, kind, index);
    text_add(text, PREFIXES[kind]);
    if (handle.name)
        text_add(text, handle.name);
    else
        game_id_write(text, handle.id);
}

static void write_fields(Text *text, const Store *store, Kind kind, int index) {
    // The functions that list the fields also read them, and so need a copy.
    Fields fields = {.output = text};
    switch (kind) {
    case GAME:
        game_fields(&fields, (Game[]){store->games.games[index]});
        break;
    case SETTING:
        setting_fields(&fields, (Setting[]){store->settings[index]});
        break;
    case LAST_GAME:
        last_game_fields(&fields, (LastGame[]){store->last_games[index]});
        break;
    case TOTAL:
        total_fields(&fields, (Total[]){store->totals[index]});
        break;
    case BEGUN_PUZZLE:
        if (store->puzzles[index].changed)
            begun_puzzle_fields(&fields, (BegunPuzzle[]){store->puzzles[index]});
        break;
    default:
        solved_fields(&fields, (Solved[]){store->solved.at[index]});
    }
}

// -1 if the store has no such entry.
static int index_of(const Store *store, Key key) {
    for (int i = 0, count = key.kind < KINDS ? count_of(store, key.kind) : 0; i < count; i++) {
        Handle handle = handle_of(store, key.kind, i);
        if (handle.name ? string_equal(handle.name, key.name) : handle.id == key.id)
            return i;
    }
    return -1;
}

static bool read_game(Store *store, Key key, Fields fields, Source source) {
    Game game = {.id = key.id};
    game_fields(&fields, &game);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    store_merge_game(store, &game, source);
    return true;
}

static bool read_setting(Store *store, Key key, Fields fields, Source source) {
    Setting setting = {0};
    setting_fields(&fields, &setting);
    if (fields.damaged || !cell_scan(&key.name, setting.name, sizeof setting.name))
        return false;
    store_merge_setting(store, &setting, source);
    return true;
}

static bool read_last_game(Store *store, Key key, Fields fields, Source source) {
    LastGame last = {0};
    last_game_fields(&fields, &last);
    if (fields.damaged || !string_equal(key.name, last.game.tab))
        return false;
    store_merge_last_game(store, &last, source);
    return true;
}

static bool read_total(Store *store, Key key, Fields fields, Source source) {
    Total total = {.id = key.id};
    total_fields(&fields, &total);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    store_merge_total(store, &total, source);
    return true;
}

static bool read_begun_puzzle(Store *store, Key key, Fields fields, Source source) {
    BegunPuzzle puzzle = {0};
    begun_puzzle_fields(&fields, &puzzle);
    PuzzleSlot slot = word_index(key.name, PUZZLE_NAMES, PUZZLE_SLOTS);
    if (!fields.damaged && slot < PUZZLE_SLOTS)
        store_merge_puzzle(store, slot, &puzzle, source);
    return !fields.damaged;
}

static bool read_solved(Store *store, Key key, Fields fields, Source source) {
    Solved solved = {.id = key.id};
    solved_fields(&fields, &solved);
    if (fields.damaged || key.id == NO_GAME_ID)
        return false;
    solved_merge(&store->solved, &solved, source);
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
    static bool (*const READERS[KINDS])(Store *, Key, Fields, Source) = {
        read_game, read_setting, read_last_game, read_total, read_begun_puzzle, read_solved};
    if (!is_well_formed(key_text))
        return false;
    Key key = parse_key(key_text);
    return key.kind == KINDS || READERS[key.kind](store, key, (Fields){.input = fields}, source);
}

void save_write_entry(const Store *store, const char *key_text, Text *fields) {
    Key key = parse_key(key_text);
    int index = index_of(store, key);
    if (index >= 0)
        write_fields(fields, store, key.kind, index);
}

// Dropped games go first, which may make the room that the others need.
bool save_next_unsaved(const Store *store, Text *key) {
    const GameList *games = &store->games;
    if (games->dropped_count > 0) {
        text_add(key, PREFIXES[GAME]);
        game_id_write(key, games->dropped[games->dropped_count - 1]);
        return true;
    }
    for (Kind kind = GAME; kind < KINDS; kind++)
        for (int i = 0, count = count_of(store, kind); i < count; i++)
            if (*handle_of(store, kind, i).unsaved) {
                write_key(key, store, kind, i);
                return true;
            }
    return false;
}

void save_mark_saved(Store *store, const char *key_text) {
    Key key = parse_key(key_text);
    GameList *games = &store->games;
    for (int i = games->dropped_count; key.kind == GAME && i-- > 0;)
        if (games->dropped[i] == key.id)
            games->dropped[i] = games->dropped[--games->dropped_count];
    int index = index_of(store, key);
    if (index >= 0)
        *(bool *)handle_of(store, key.kind, index).unsaved = false;
}

void save_write_file(const Store *store, Text *file) {
    text_format(file, SAVE_SIGNATURE "%d\n", SAVE_VERSION);
    for (Kind kind = GAME; kind < KINDS; kind++)
        for (int i = 0; i < count_of(store, kind); i++) {
            if ((kind == SETTING &&
                 string_skip(&(const char *){store->settings[i].name}, LOCAL_SETTING)) ||
                (kind == BEGUN_PUZZLE && !store->puzzles[i].changed))
                continue;
            write_key(file, store, kind, i);
            text_add_char(file, '\t');
            write_fields(file, store, kind, i);
            text_add_char(file, '\n');
        }
    text_add(file, "end\n");
}

// Steps past the rest of this line, and past any blank ones. Returns false at the end of the text.
static bool next_line(const char **at) {
    while (**at && **at != '\n' && **at != '\r')
        ++*at;
    while (**at == '\n' || **at == '\r' || **at == ' ' || **at == '\t')
        ++*at;
    return **at;
}

FileStatus save_read_file(Store *store, const char *file) {
    const char *at = file;
    int version;
    if (!string_skip(&at, SAVE_SIGNATURE) || !number_scan(&at, MAX_TALLY, &version))
        return FILE_IS_NO_SAVE;
    if (version > SAVE_VERSION)
        return FILE_IS_NEWER;
    if (version < SAVE_VERSION)
        return version_1_read(store, file, game_id_from_text(NO_GAME_ID, file)) ? FILE_READ
                                                                                : FILE_IS_NO_SAVE;
    bool whole = true, ended = false;
    while (next_line(&at)) {
        char key[ENTRY_KEY_BYTES];
        bool fits = cell_scan(&at, key, sizeof key);
        ended = string_equal(key, "end");
        // The line in which a file is cut off could pass for a whole one.
        const char *rest = at;
        if (!ended)
            whole &= fits && next_line(&rest) && string_skip(&at, "\t") &&
                     save_read_entry(store, key, at, FROM_FILE);
    }
    return whole && ended ? FILE_READ : FILE_PARTLY_READ;
}
