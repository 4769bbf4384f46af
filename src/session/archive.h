// Lines of tab-separated fields, read or written by the same calls, so that the two directions of
// a format cannot drift apart.
#ifndef TTT_SESSION_ARCHIVE_H
#define TTT_SESSION_ARCHIVE_H

#include "rules/record.h"
#include "session/name.h"

// Set `output` to write, or `input` to read. After a failed read, further calls do nothing.
typedef struct {
    Text *output;
    const char *input;
    bool failed;
} Archive;

// Begins a line with this word.
void archive_line(Archive *archive, const char *word);

void archive_number(Archive *archive, int *number, int most);
void archive_flag(Archive *archive, bool *flag);
void archive_name(Archive *archive, Name *name);
void archive_game(Archive *archive, Record *game);

// One of `count` words. Returns the choice: as given when writing, as found when reading.
int archive_choice(Archive *archive, int choice, const char *const words[], int count);

#endif
