// Keyed fields, "key=value" with tabs between them. The same calls read or write them, so that the
// two directions of a format cannot drift apart. A field that is zero or empty is left out, and a
// key that nobody asks for is passed over: a new field needs no new version.
#ifndef TTT_STORE_FIELDS_H
#define TTT_STORE_FIELDS_H

#include "store/game.h"

// Set `output` to write. Set `input` to read, up to the end of its line, into zeroed values.
typedef struct {
    Text *output;
    const char *input;
    bool written; // at least one field
    bool damaged;
} Fields;

void field_text(Fields *fields, const char *key, char *text, size_t capacity);
void field_name(Fields *fields, const char *key, Name *name);
void field_number(Fields *fields, const char *key, int *number, int most);
void field_flag(Fields *fields, const char *key, bool *flag);
void field_stamp(Fields *fields, const char *key, Stamp *stamp);
void field_record(Fields *fields, const char *key, Record *record);

// One of `count` words. Returns the choice: as given when writing, and as found when reading.
int field_choice(Fields *fields, const char *key, int choice, const char *const words[], int count);

// Enough until the year 33658.
enum { STAMP_DIGITS = 15 };

typedef struct {
    char text[STAMP_DIGITS + 1];
} StampDigits;

// Between a stamp and its decimal digits, of which 0 has none.
StampDigits stamp_digits(Stamp stamp);
bool stamp_scan(const char *digits, Stamp *stamp);

// Copies text up to the next tab or the end of the line, less any spaces at its end, and steps
// there. False if it is too long.
bool cell_scan(const char **cursor, char *cell, size_t capacity);

// The index of the word, or `count`.
int word_index(const char *word, const char *const words[], int count);

#endif
