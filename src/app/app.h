// All that one window holds: a game in each tab, and the store behind them. A host calls
// app_advance before each action, and again when app_next_deadline says so.
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "app/job.h"
#include "app/tabs.h"
#include "play/play.h"
#include "store/settings.h"

_Static_assert((int)MAX_TABS < MAX_FRONTS, "each tab has a front, and so has the daily puzzle");

typedef enum {
    NO_DIALOG,
    MORE_DIALOG,
    BOARDS_DIALOG,
    GAMES_DIALOG,
    OPEN_DIALOG,
    COPY_DIALOG,
    FROM_HERE_DIALOG,
    DIALOGS
} Dialog;

// A remark that stays until the player plays on.
typedef struct {
    Message words;
    Message cause;                // the words' argument of that name
    bool game_put_away;           // an unfinished game has just left the board
    const struct Preset *teaches; // or NULL
} Notice;

// What a tab asks of the engine, and has been told.
typedef struct {
    int board_number; // of the board that the hint and the advice are about
    bool hint_wanted, why_wanted;
    bool advised; // the advice has come, or was interrupted
    Advice advice;
    uint32_t seed; // for the computer's move
    JobKind job;   // the one wanted now,
    int subject;   // what it is about,
    int ticket;    // and what its answer must bear
} Thinking;

// Where a tab's puzzles come from.
typedef struct {
    uint64_t seed; // of the next graded puzzle,
    Puzzle next;   // which has NO_GRADE until it has been prepared
    // The latest request: its job, the puzzle's origin, and the game that it is to be found in.
    int requests;
    JobKind job;
    Posing posing;
    Record record;
    // Of the search through the player's own games.
    GameId searched, found_in;
    bool played_here[2], has_offered;
} Puzzles;

typedef struct {
    TabList tabs;
    int shown;
    Play plays[MAX_TABS];
    Thinking thinking[MAX_TABS];
    Puzzles puzzles;
    int tickets;
    int news_number; // grows with each piece of news in the tab that is shown
    Notice notice;
    Dialog dialog;
    int games_listed;
    Chance chance;
    Random ids;
    double now_ms;
    int zone_minutes;   // the host keeps this at how far local time is ahead of UTC
    bool away;          // the browser holds the page frozen, so no time passes
    bool local_address; // links from here open on no other device
    bool storage_fails; // and the player has been told
    bool found_damage;  // in an entry of the save
    Store store;
} App;

// `seed` must differ between windows: the ids of their games come from it.
void app_init(App *app, TabList tabs, Chance chance, uint64_t seed, double now_ms);
void app_advance(App *app, double now_ms);

// Milliseconds until time alone changes something that shows or plays on, or NO_DEADLINE.
int app_next_deadline(const App *app);

// Follows every change: stores the games, passes on the news, and plans the engine's work.
void app_settle(App *app);

static inline const Play *shown_play(const App *app) {
    return &app->plays[app->shown];
}

// The same, to be changed.
static inline Play *playing(App *app) {
    return &app->plays[app->shown];
}

// The index of the tab with this name, or -1.
int app_find_tab(const App *app, const char *name);
void app_show_tab(App *app, int index);

// The stamp for a change that is made now.
Stamp app_stamp(App *app);

// A setting of the tab that is shown.
const char *app_setting(const App *app, const char *name);
void app_set(App *app, const char *name, const char *value);

// An id that no other game has.
GameId fresh_game_id(App *app);

void app_tell(App *app, Message words);

#endif
