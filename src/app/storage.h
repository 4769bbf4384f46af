// Keeps the games on the boards and the store in step. The host carries the store's entries to and
// from the browser's storage.
#ifndef TTT_APP_STORAGE_H
#define TTT_APP_STORAGE_H

#include "app/app.h"

// Stores a game that has changed. A running clock alone is stored once a second.
void storage_keep_game(App *app, Play *play);

// Stores the clock as it stands.
void storage_keep_clock(App *app, const Play *play);

// Takes in an entry as storage holds it, whichever window wrote it.
void storage_read_entry(App *app, const char *key, const char *fields);

// At start-up, after all the entries: migrates the save of version 1, which may be "", and brings
// back each tab's game.
void storage_restore(App *app, const char *version_1);

void storage_import(App *app, const char *file);

// The host's reports on writing.
void storage_saved(App *app, const char *key);
void storage_failed(App *app);

#endif
