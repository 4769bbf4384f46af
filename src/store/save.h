// The store as text: an entry at a time for a browser's storage, or all of it as one file.
// docs/formats.md defines both.
#ifndef TTT_STORE_SAVE_H
#define TTT_STORE_SAVE_H

#include "store/store.h"

// A file's limit is above what any browser's storage holds.
enum { SAVE_VERSION = 2, ENTRY_KEY_BYTES = 64, SAVE_FILE_BYTES = 12 << 20 };

// Merges an entry into the store. Returns false if it is damaged. One of an unknown kind is passed
// over.
bool save_read_entry(Store *store, const char *key, const char *fields, Source source);

// Writes an entry's fields, or nothing if the store has no such entry.
void save_write_entry(const Store *store, const char *key, Text *fields);

// Writes the key of one entry that storage lacks as it now is, or that must be removed from it.
// Returns false if there is none.
bool save_next_unsaved(const Store *store, Text *key);
void save_mark_saved(Store *store, const char *key);

void save_write_file(const Store *store, Text *file);

typedef enum { FILE_READ, FILE_PARTLY_READ, FILE_IS_NEWER, FILE_IS_NO_SAVE } FileStatus;

// Merges a file of this version or an earlier one.
FileStatus save_read_file(Store *store, const char *file);

#endif
