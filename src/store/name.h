// A player's name: trimmed, valid UTF-8, free of control characters, and visible or else empty.
#ifndef TTT_STORE_NAME_H
#define TTT_STORE_NAME_H

#include <stdint.h>

#include "base/text.h"

// Hosts count the characters, because that takes Unicode's tables. The bytes leave room for the
// longest emoji, 35 bytes, in every place.
enum { NAME_CHARACTERS = 24, NAME_BYTES = NAME_CHARACTERS * 40 };

typedef struct {
    char text[NAME_BYTES + 1];
} Name;

void name_set(Name *name, const char *typed);

// The same for names that differ only in letter case, or in characters that cannot be seen.
uint64_t name_hash(const char *name);

#endif
