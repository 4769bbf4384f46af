// The code of a live game's room, and the link that holds it. docs/formats.md defines both.
#ifndef TTT_NOTATION_INVITATION_H
#define TTT_NOTATION_INVITATION_H

#include <stdint.h>

#include "base/text.h"
#include "notation/paste/pasted.h"

enum { CODE_LENGTH = 9 };

// In lower case and without dashes, as the relay takes it. Empty where there is none.
typedef struct {
    char text[CODE_LENGTH + 1];
} RoomCode;

// As people read it: "KMW-4XD-9TR".
typedef struct {
    char text[CODE_LENGTH + 3];
} SpelledCode;

// Keeps a little over 40 of the bits.
RoomCode code_from_bits(uint64_t bits);
SpelledCode code_spelled(const RoomCode *code);

// The link's fragment, without '#'.
void invitation_write(Text *text, const RoomCode *code);

bool invitation_is_link(const char *input);

// Reads a link with any words around it, or a code alone. On failure `problem` gets the cause.
bool invitation_read(const char *input, RoomCode *code, Message *problem);

#endif
