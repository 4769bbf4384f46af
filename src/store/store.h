// Everything that outlasts a window, as entries that each have a key of their own. Two copies of
// an entry merge to the same result in either order, so windows and files never overwrite each
// other's games.
#ifndef TTT_STORE_STORE_H
#define TTT_STORE_STORE_H

#include "store/games.h"
#include "store/score.h"
#include "store/solved.h"

enum { MAX_SETTINGS = 1024, MAX_LAST_GAMES = 8, SETTING_NAME_BYTES = 48 };

// Any named text. Of two copies, the later one stands.
typedef struct {
    char name[SETTING_NAME_BYTES];
    Name value;
    Stamp changed;
    bool unsaved;
} Setting;

// The game that a tab showed last. It is held whole, because a blank game is in no list.
typedef struct {
    Game game;
    bool attract, holds_result;
    bool has_names; // for the next game; release 1.1.0 has them only as settings
    Name names[2];
    bool has_draft;
    Board draft; // a position that is being set up, and may be no game's
    Stamp changed;
    bool unsaved;
} LastGame;

// The latest daily puzzle is kept apart, so that its misses and help outlast other puzzles.
typedef enum { LAST_SHOWN, LATEST_DAILY, PUZZLE_SLOTS } PuzzleSlot;

typedef struct {
    Record record;
    PuzzleProgress progress;
    // The step that it has come to, unless `wins_in` is 0: so many moves of a winning line, which
    // begins with the record, and the help given there.
    int wins_in, step;
    Record line;
    Help help;
    Stamp changed; // 0 if there is none
    bool unsaved;
} BegunPuzzle;

typedef struct {
    Stamp latest; // of all that this window has seen
    int setting_count, last_game_count;
    bool overflowed; // an entry has found no room
    struct {
        int kind, index;
    } saving; // where the search for unsaved entries has come to
    Setting settings[MAX_SETTINGS];
    LastGame last_games[MAX_LAST_GAMES];
    BegunPuzzle puzzles[PUZZLE_SLOTS];
    GameList games;
    SolvedList solved;
} Store;

// Touches little but the counts: most of a store's memory is never needed.
void store_init(Store *store);

// The stamp for a change that is made now.
Stamp store_stamp(Store *store, double now_ms);

// Makes every later stamp larger than this one.
void store_notice_stamp(Store *store, Stamp stamp);

// NULL, and "", if it was never set.
const Setting *store_find_setting(const Store *store, const char *name);
const char *store_setting(const Store *store, const char *name);
void store_set(Store *store, const char *name, const char *value, Stamp changed);

// NULL if there is none.
const LastGame *store_last_game(const Store *store, const char *tab);

void store_merge_setting(Store *store, const Setting *setting, Source source);
void store_merge_last_game(Store *store, const LastGame *last, Source source);
void store_merge_puzzle(Store *store, PuzzleSlot slot, const BegunPuzzle *puzzle, Source source);
void store_merge_total(Store *store, GameId id, const Total *total, Source source);
void store_merge_game(Store *store, const Game *game, Source source);

#endif
