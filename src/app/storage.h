// The host carries the store's entries to and from the browser's storage, and reports here.
#ifndef TTT_APP_STORAGE_H
#define TTT_APP_STORAGE_H

#include "app/app.h"

// Takes in an entry as storage holds it, whichever window wrote it.
void storage_read_entry(App *app, const char *key, const char *fields);

// What this window shows, for the host to keep apart from other windows; and, at start-up after the
// entries, the last such note.
void storage_write_note(const App *app, Text *note);
void storage_read_note(App *app, const char *note);

// At start-up, after all the entries: migrates the save of version 1, which may be "", and brings
// back what each tab showed.
void storage_restore(App *app, const char *version_1);

void storage_import(App *app, const char *file);

// Writes the key of the next entry to save. Returns false once all are saved.
bool storage_next_unsaved(App *app, Text *key);
void storage_saved(App *app, const char *key);
void storage_failed(App *app);

#endif
