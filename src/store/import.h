// Merges an export. It may come from another device, so unlike another window it can only add to
// this one's score: docs/formats.md has the rules.
#ifndef TTT_STORE_IMPORT_H
#define TTT_STORE_IMPORT_H

#include "store/store.h"

typedef enum {
    FILE_READ,
    FILE_PARTLY_READ,
    FILE_TOO_LARGE, // for the store, which has taken what fits
    FILE_IS_NEWER,
    FILE_IS_NO_SAVE
} FileStatus;

typedef struct {
    FileStatus status;
    int games;        // that are new in the list, or have come further; their listings say which
    int results_only; // games that are too old for the list, or came without their moves
    int puzzles;      // the last so many of the solved ones
} ImportReport;

// Takes a file of this version or an earlier one.
ImportReport import_file(Store *store, const char *file, Stamp now);

#endif
