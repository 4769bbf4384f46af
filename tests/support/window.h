// Windows of a browser, as web/main.js and web/storage/storage.js run them: each has an App, and
// those of one device share a storage. Storage events wait until a test delivers them.
#ifndef TTT_TESTS_WINDOW_H
#define TTT_TESTS_WINDOW_H

#include "app/actions.h"
#include "play/game/turns.h"
#include "store/save.h"
#include "support/check.h"
#include "view/parts.h"

enum { MAX_ITEMS = 2 * MAX_GAMES };

// Entries in a storage, or events on their way. A removal's event has no fields.
typedef struct {
    int count;
    struct {
        char key[ENTRY_KEY_BYTES];
        char *fields;
    } at[MAX_ITEMS];
} Items;

typedef struct {
    Items items;
    const char *version_1;
    bool full; // so that every write fails
    int writes;
} Storage;

typedef struct {
    App app;
    Storage *storage;
    Items events;
    char note[16 << 10]; // as sessionStorage keeps it, until the window is closed
    bool open;
} Window;

// What all windows share. `first_visit` sets each to its default: the page's tabs, and chance from
// dice that give 0.
extern struct World {
    double now_ms;
    Loaded dice;
    Chance chance;
    const Parts *parts;
} world;

// Forgets every window and storage, and opens one window. `version_1` is a save of release 1.0.0.
Window *first_visit(void);
Window *first_visit_after(const char *version_1);
Window *another_window(const Window *beside);
Window *another_device(void);

// A window that crashes has no chance to store its clock.
void close_window(Window *window);
void crash(Window *window);
void reopen(Window *window);
void reload(Window *window);

// Delivers the oldest storage event, or all of them.
void hear_one(Window *window);
void hear(Window *window);

// NULL if there is no such entry. Putting one in sends no event.
const char *stored(const Storage *storage, const char *key);
void put_in_storage(Storage *storage, const char *key, const char *fields);

// `act` requires that the action is performed.
Outcome try_to(Window *window, const char *action, const char *argument);
Outcome try_number(Window *window, const char *action, int number);
void act(Window *window, const char *action, const char *argument);

// Plays moves such as "a1 b2", each of which must be accepted.
void play_all(Window *window, const char *moves);

// The same against the computer, which has O, and whose moves the test chooses too.
void play_both_sides(Window *window, const char *moves);

void open_by_id(Window *window, GameId id);
void wait_ms(Window *window, double duration_ms);

// Runs the engine's jobs until none is wanted.
void finish_jobs(Window *window);

// The export, valid until the next call.
const char *exported(const Window *window);

static inline const Game *game_in(const Window *window) {
    return game_of(shown_play(&window->app));
}

static inline const Board *board_in(const Window *window) {
    return &shown_play(&window->app)->board;
}

static inline int games_in(const Window *window) {
    return window->app.store.games.count;
}

#endif
