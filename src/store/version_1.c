#include "store/version_1.h"

#include "base/numbers.h"
#include "notation/record_text.h"
#include "store/entries.h"
#include "store/settings.h"

#define SETTING_ORIGIN LOCAL_SETTING "version-1-origin"

// The format's own limits and words.
enum { MAX_SHELVED = 8, MAX_RECENT = 20, MAX_TALLIES = 100, MAX_COUNT = 999999999 };
enum { CLASSIC_PART, HOT_SEAT_PART, PARTS };
static const char *const TABS[PARTS] = {"classic", "hotseat"};
static const char *const MARKS[] = {"X", "O"};
static const char *const UNNAMED[] = {"Player 1", "Player 2"};

// The save has no dates. These are older than any real stamp, and keep the games in their order.
enum { OLDEST = 1, NEWEST = 100 };

typedef struct {
    Store *store; // NULL while the text is only checked
    const char *at;
    bool damaged;
    GameId origin;
    Stamp imported_at; // 0 for this browser's own save
    int part;
    Stamp next_stamp;
    int id_count;
    GameId ids[1 + MAX_SHELVED + MAX_RECENT];
} Reader;

static void read_line(Reader *reader, const char *word) {
    reader->damaged |= !string_skip(&reader->at, "\n") || !string_skip(&reader->at, word);
}

static Name read_cell(Reader *reader) {
    Name cell = {0};
    reader->damaged |=
        !string_skip(&reader->at, "\t") || !cell_scan(&reader->at, cell.text, sizeof cell.text);
    return cell;
}

static int read_number(Reader *reader, int most) {
    int number;
    reader->damaged |= !number_parse(read_cell(reader).text, most, &number);
    return reader->damaged ? 0 : number;
}

static int read_choice(Reader *reader, const char *const words[], int count) {
    int choice = word_index(read_cell(reader).text, words, count);
    reader->damaged |= choice == count;
    return choice % count;
}

static void read_seat(Reader *reader, Seat *seat) {
    name_set(&seat->name, read_cell(reader).text);
    int unnamed = word_index(seat->name.text, UNNAMED, COUNT_OF(UNNAMED));
    if (unnamed < COUNT_OF(UNNAMED))
        *seat = (Seat){.occupant = seat->occupant, .number = unnamed + 1};
}

// Games had no ids, so one is made from what a game is. A running clock is no part of that.
static GameId identify(const Game *game, bool over) {
    char buffer[64];
    Text text = TEXT_OVER(buffer);
    const Seat *o = &game->seats[MARK_O];
    text_format(&text, "%s %d %d %d", game->tab, over ? game->elapsed_ms : -1, o->occupant,
                o->level);
    GameId id = game_id_from_record(game_id_from_text(NO_GAME_ID, buffer), &game->record);
    return game_id_from_text(game_id_from_text(id, game->seats[MARK_X].name.text), o->name.text);
}

static GameId unused_id(Reader *reader, GameId id) {
    for (int i = 0; i < reader->id_count; i++)
        if (reader->ids[i] == id)
            id = game_id_from_text(id, "");
    return reader->ids[reader->id_count++] = id;
}

// A finished game outside the recent list may stand in it too, and is then the same game.
static Game read_game(Reader *reader, const char *word, Level *level) {
    Game game = {.changed = reader->next_stamp--};
    game_set_tab(&game, TABS[reader->part]);
    read_line(reader, word);
    reader->damaged |= !record_parse(read_cell(reader).text, &game.record, &(Message){0});
    game.played = read_number(reader, game.record.count);
    game.elapsed_ms = read_number(reader, MAX_ELAPSED_MS);
    game.clock_started = read_number(reader, 1);
    game.scoring = read_number(reader, 1) ? IN_TOTALS : SCORED;
    bool versus_computer = read_number(reader, 1);
    *level = NAMED_LEVEL[read_choice(reader, SAVED_LEVELS, NAMED_LEVELS)];
    if (versus_computer)
        game.seats[MARK_O] = (Seat){.occupant = COMPUTER, .level = *level};
    read_seat(reader, &game.seats[MARK_X]);
    read_seat(reader, &game.seats[MARK_O]);
    if (!reader->store)
        return game;

    Board board;
    game_board(&game, &board);
    game.id = identify(&game, board.over);
    if (string_equal(word, "recent") || (!board.over && !string_equal(word, "finished")))
        game.id = unused_id(reader, game.id);
    GameList *list = &reader->store->games;
    if (game_is_blank(&game) || games_find(list, game.id) || totals_have(&list->totals, game.id))
        return game;
    store_merge_game(reader->store, &game, FROM_HERE);
    int index = games_index(list, game.id);
    if (index < list->count)
        list->listings[index].imported = true;
    return game;
}

static void set(const Reader *reader, const char *name, const char *value) {
    if (reader->store && !*store_setting(reader->store, name) && *value)
        store_set(reader->store, name, value, OLDEST);
}

static void set_for_tab(const Reader *reader, const char *name, const char *value) {
    const char *tab = TABS[reader->part];
    if (reader->store && !*store_tab_setting(reader->store, tab, name) && *value)
        store_set_for_tab(reader->store, tab, name, value, OLDEST);
}

static const char *read_flag(Reader *reader) {
    return read_number(reader, 1) ? SETTING_ON : "";
}

static void read_games(Reader *reader) {
    read_line(reader, TABS[reader->part]);
    set_for_tab(reader, TAB_SETTING_SHOWS_VALUES, read_flag(reader));
    set_for_tab(reader, TAB_SETTING_KEEPS_RESULT, read_flag(reader));
    LastGame last = {.changed = OLDEST};
    last.attract = read_number(reader, 1);
    last.holds_result = read_number(reader, 1);
    set_for_tab(reader, TAB_SETTING_FIRST_NAME, read_cell(reader).text);
    set_for_tab(reader, TAB_SETTING_SECOND_NAME, read_cell(reader).text);
    bool has_finished = read_number(reader, 1);
    int shelved = read_number(reader, MAX_SHELVED);

    Level level;
    last.game = read_game(reader, "game", &level);
    set_for_tab(reader, TAB_SETTING_LEVEL, SAVED_LEVELS[level_name_index(level)]);
    if (reader->store && !store_last_game(reader->store, last.game.tab))
        store_merge_last_game(reader->store, &last, FROM_HERE);
    if (has_finished)
        read_game(reader, "finished", &level);
    for (int i = 0; i < shelved; i++)
        read_game(reader, "shelved", &level);
}

// A tally was keyed by a text, which could be a name, a mark, a level or the words for no name.
static Player identify_player(const char *key, bool named) {
    int mark = word_index(key, MARKS, COUNT_OF(MARKS)),
        level = word_index(key, SAVED_LEVELS, NAMED_LEVELS),
        unnamed = word_index(key, UNNAMED, COUNT_OF(UNNAMED));
    return !named && mark < COUNT_OF(MARKS) ? (Player){BY_MARK, mark, ""}
           : !named && level < NAMED_LEVELS ? (Player){AGAINST_LEVEL, NAMED_LEVEL[level], ""}
           : unnamed < COUNT_OF(UNNAMED)    ? (Player){BY_NUMBER, unnamed + 1, ""}
                                            : (Player){BY_NAME, NO_MARK, key};
}

static void read_tally(Reader *reader) {
    Total total = {0};
    Text tab = TEXT_OVER(total.tab);
    text_add(&tab, TABS[reader->part]);
    read_line(reader, "tally");
    total.tally.wins = lesser(read_number(reader, MAX_COUNT), MAX_TALLY);
    total.tally.losses = lesser(read_number(reader, MAX_COUNT), MAX_TALLY);
    total.tally.ties = lesser(read_number(reader, MAX_COUNT), MAX_TALLY);
    Name key;
    name_set(&key, read_cell(reader).text);
    if (!reader->store)
        return;
    if (store_score(reader->store, total.tab).since != 0)
        total.when = reader->imported_at;
    total.player = roster_enter(&reader->store->games.totals.roster,
                                identify_player(key.text, reader->part == HOT_SEAT_PART));
    GameId id = game_id_from_text(game_id_from_text(reader->origin, total.tab), key.text);
    store_merge_total(reader->store, id, &total, FROM_HERE);
}

static void read_score(Reader *reader) {
    read_line(reader, "score");
    int tallies = read_number(reader, MAX_TALLIES), recent = read_number(reader, MAX_RECENT);
    for (int i = 0; i < tallies; i++)
        read_tally(reader);
    for (int i = 0; i < recent; i++)
        read_game(reader, "recent", &(Level){0});
}

static bool read_all(Reader reader) {
    reader.damaged = !string_skip(&reader.at, SAVE_SIGNATURE "1");
    read_line(&reader, "page");
    set(&reader, SETTING_TAB, TABS[read_choice(&reader, TABS, PARTS)]);
    set(&reader, SETTING_SOUNDS, read_flag(&reader));
    for (; reader.part < PARTS; reader.part++) {
        reader.next_stamp = NEWEST;
        reader.id_count = 0;
        read_games(&reader);
        read_score(&reader);
    }
    read_line(&reader, "end\n");
    return !reader.damaged && !*reader.at;
}

// `origin` tells this save's totals from those of another browser.
static bool read_if_whole(Store *store, const char *text, GameId origin, Stamp imported_at) {
    return read_all((Reader){.at = text}) &&
           read_all(
               (Reader){.store = store, .at = text, .origin = origin, .imported_at = imported_at});
}

bool version_1_import(Store *store, const char *text, Stamp now) {
    return read_if_whole(store, text, game_id_from_text(NO_GAME_ID, text), now);
}

bool version_1_read_own(Store *store, const char *text) {
    GameId origin;
    bool known = stamp_scan(store_setting(store, SETTING_ORIGIN), &origin) && origin != NO_GAME_ID;
    if (!known)
        origin = game_id_from_text(NO_GAME_ID, text);
    if (!read_if_whole(store, text, origin, 0))
        return false;
    if (!known)
        store_set(store, SETTING_ORIGIN, stamp_digits(origin).text, OLDEST);
    return true;
}
