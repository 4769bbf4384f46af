// UTF-8, and the few classes of character that input handling needs.
#ifndef TTT_BASE_UNICODE_H
#define TTT_BASE_UNICODE_H

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Reads one code point and steps past it. Gives 0 at the end, where it stays, and
// REPLACEMENT_CHARACTER for bytes that are not UTF-8.
int unicode_next(const char **cursor);

// Appends the whole code point, or nothing if it does not fit.
void unicode_add(Text *text, int code);

// White space, with the invisible spaces and the byte order mark that pasted text carries.
bool unicode_is_space(int code);

// Characters that act on a terminal, or on the direction of the text around them.
bool unicode_is_control(int code);

bool unicode_is_right_to_left(int code);

// Names a character in a message: 'x', or "a control character", which is never echoed.
void unicode_describe(Text *text, int code);

static inline int ascii_lower(int code) {
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

#endif
