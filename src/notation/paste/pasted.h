// Undoes what messages do to a word: wrapping, quoting with '>', capitals, typographic dashes and
// percent escapes.
#ifndef TTT_NOTATION_PASTE_PASTED_H
#define TTT_NOTATION_PASTE_PASTED_H

#include "base/message.h"

enum { MAX_PASTED_BYTES = 4096 };

typedef struct {
    char text[MAX_PASTED_BYTES + 1];   // in lower case, with no spaces
    bool spaced[MAX_PASTED_BYTES + 1]; // whether a space or a line break stood before that byte
} Pasted;

// Refuses only an input that is too long.
bool pasted_tidy(const char *input, Pasted *pasted, Message *problem);

static inline bool pasted_space_before(const Pasted *pasted, const char *at) {
    return pasted->spaced[at - pasted->text];
}

const char *skip_spaces(const char *at);

// The character as a message's argument, named "character".
Argument character_argument(int code);

#endif
