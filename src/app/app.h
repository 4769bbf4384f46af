// All that one window holds: a play for each tab, and the store behind them. A host calls
// app_advance before each action, and again when app_next_deadline says so.
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "app/play.h"
#include "store/import.h"
#include "store/settings.h"

enum { MAX_TABS = 4 };

// What an app is put together from. The last two lists end with NULL.
typedef struct {
    const Tab *tabs; // the first holds games, and is the one that a newcomer sees
    int tab_count;
    const struct Action *const *actions; // tables of them
    const struct ActivityView *const *views;
} Parts;

// In the order of DIALOG_NAMES.
typedef enum {
    NO_DIALOG,
    MORE_DIALOG,
    BOARDS_DIALOG,
    GAMES_DIALOG,
    OPEN_DIALOG,
    COPY_DIALOG,
    SENT_DIALOG,
    FROM_HERE_DIALOG,
    FRIEND_DIALOG,
    LEARN_DIALOG,
    DIALOGS
} Dialog;

// A remark that stays until the player plays on.
typedef struct {
    Message words;
    Message cause;      // the words' argument of that name
    Message more;       // a second sentence
    bool game_put_away; // an unfinished game has just left the board
    bool offers_rival;
    bool seeks_relay;             // the host is looking for one, for as long as this notice stays
    const struct Preset *teaches; // or NULL
} Notice;

typedef struct {
    GameId id;
    bool was_on_board;
} Removal;

struct App {
    const Parts *parts;
    int shown;
    Play plays[MAX_TABS];
    int tickets;
    int news_number; // grows with each piece of news in the tab that is shown
    Notice notice;
    Dialog dialog;
    int games_listed;
    int removal_count;
    Removal removals[MAX_GAMES]; // that were made in this window, and can be undone
    Chance chance;
    uint64_t seed;
    Random ids;
    double now_ms;
    int (*zone_minutes)(double at_ms); // how far local time is then ahead of UTC; NULL for UTC
    bool away;                         // the browser holds the page frozen, so no time passes
    bool local_address;                // links from here open on no other device
    bool may_have_relay;               // the page is the site's, which may make requests
    bool home_screen;                  // it runs as an app, which a tapped link may not reach
    bool storage_fails;                // from a failure until everything has been saved
    bool imported;                     // and the host has yet to save all of it
    ImportReport import;
    bool found_damage; // in an entry of the save
    Store store;
};

#define FOR_EACH_PLAY(play, app)                                                                   \
    for (Play * (play) = (app)->plays; (play) < (app)->plays + (app)->parts->tab_count; (play)++)

// `seed` must differ between windows: the ids of their games come from it.
void app_init(App *app, const Parts *parts, Chance chance, uint64_t seed, double now_ms);
void app_advance(App *app, double now_ms);

// Milliseconds until time alone changes something, or NO_DEADLINE.
int app_next_deadline(const App *app);

// Follows every change: fills the store, passes on the news, and plans the engine's work.
void app_settle(App *app);

static inline const Play *shown_play(const App *app) {
    return &app->plays[app->shown];
}

// The same, to be changed.
static inline Play *playing(App *app) {
    return &app->plays[app->shown];
}

static inline bool play_is_shown(const Play *play) {
    return play == shown_play(play->app);
}

// The index of the tab with this name, or -1.
int app_find_tab(const App *app, const char *name);
Play *app_show_tab(App *app, int index);

// Shows the tab with this name, or else stays. If that tab holds no games, shows the first.
Play *app_show_tab_for_game(App *app, const char *name);

// The stamp for a change that is made now.
Stamp app_stamp(App *app);

// A setting of the play's tab.
const char *tab_setting(const Play *play, const char *name);
void set_for_tab(Play *play, const char *name, const char *value);

// An id that no other game has.
GameId fresh_game_id(App *app);

void app_tell(App *app, Message words);

#endif
