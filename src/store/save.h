// The store as text: an entry at a time for a browser's storage, or all of it as one file.
// docs/formats.md defines both.
#ifndef TTT_STORE_SAVE_H
#define TTT_STORE_SAVE_H

#include "store/store.h"

// A file's limit is above what any browser's storage holds.
enum { SAVE_VERSION = 2, ENTRY_KEY_BYTES = 64, SAVE_FILE_BYTES = 24 << 20 };

typedef enum {
    GAME_ENTRY,
    SETTING_ENTRY,
    LAST_GAME_ENTRY,
    TOTAL_ENTRY,
    PUZZLE_ENTRY,
    SOLVED_ENTRY,
    ENTRY_KINDS
} EntryKind;

// A key is a kind's prefix, and then an id or a name.
typedef struct {
    EntryKind kind; // ENTRY_KINDS if it is unknown
    const char *name;
    GameId id; // NO_GAME_ID unless the name is one
} EntryKey;

EntryKey save_parse_key(const char *text);

// Merges an entry into the store. Returns false if it is damaged. One of an unknown kind is passed
// over.
bool save_read_entry(Store *store, const char *key, const char *fields, Source source);

// Writes an entry's fields, or nothing if the store has no such entry.
void save_write_entry(const Store *store, const char *key, Text *fields);

// Writes the key of one entry that storage lacks as it now is, or that must be removed from it.
// Returns false if there is none.
bool save_next_unsaved(Store *store, Text *key);
void save_mark_saved(Store *store, const char *key);

void save_write_file(const Store *store, Text *file);

// A window's note of what it shows: a line for each tab, as in a file.
void save_note_game(Text *note, LastGame last);
void save_note_puzzle(Text *note, BegunPuzzle puzzle);
void save_read_note(Store *store, const char *note);

#endif
