// A player's name: trimmed, valid UTF-8, and free of control characters.
#ifndef TTT_STORE_NAME_H
#define TTT_STORE_NAME_H

#include "base/text.h"

// Hosts count the characters, because that takes Unicode's tables. The bytes leave room for the
// longest emoji, 35 bytes, in every place.
enum { NAME_CHARACTERS = 24, NAME_BYTES = NAME_CHARACTERS * 40 };

typedef struct {
    char text[NAME_BYTES + 1];
} Name;

void name_set(Name *name, const char *typed);

// Whether two names differ at most in letter case.
bool names_match(const char *a, const char *b);

#endif
