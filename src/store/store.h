// Everything that outlasts a window, as entries that each have a key of their own. Two copies of
// an entry merge to the same result in either order, so windows and files never overwrite each
// other's games.
#ifndef TTT_STORE_STORE_H
#define TTT_STORE_STORE_H

#include "store/games.h"
#include "store/score.h"
#include "store/solved.h"

enum { MAX_SETTINGS = 128, MAX_FRONTS = 8, MAX_TOTALS = 1000, SETTING_NAME_BYTES = 48 };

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
    Posing posing; // where the game is a puzzle's
    Stamp changed;
    bool unsaved;
} Front;

typedef struct {
    Stamp latest; // of all that this window has seen
    int setting_count, front_count, total_count;
    Setting settings[MAX_SETTINGS];
    Front fronts[MAX_FRONTS];
    Total totals[MAX_TOTALS];
    GameList games;
    SolvedList solved;
} Store;

// Touches only the counts: most of a store's memory is never needed.
void store_init(Store *store);

// The stamp for a change that is made now.
Stamp store_stamp(Store *store, double now_ms);

// "" if it was never set.
const char *store_setting(const Store *store, const char *name);
void store_set(Store *store, const char *name, const char *value, Stamp changed);

// NULL if there is none.
const Front *store_find_front(const Store *store, const char *tab);

void store_merge_setting(Store *store, const Setting *setting, Source source);
void store_merge_front(Store *store, const Front *front, Source source);
void store_merge_total(Store *store, const Total *total, Source source);
void store_merge_game(Store *store, const Game *game, Source source);

#endif
