// A player's name: trimmed, valid UTF-8, and free of control characters.
#ifndef TTT_SESSION_NAME_H
#define TTT_SESSION_NAME_H

#include "base/text.h"

// Hosts count the characters, because that takes Unicode's tables. The bytes leave room for the
// longest emoji, 35 bytes, in every place.
enum { NAME_CHARACTERS = 24, NAME_BYTES = NAME_CHARACTERS * 40 };

typedef struct {
    char text[NAME_BYTES + 1];
} Name;

void name_set(Name *name, const char *typed);

// Appends the name so that its direction cannot reorder the words beside it.
void name_show(Text *text, const Name *name);

#endif
