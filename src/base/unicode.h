// UTF-8, and the few classes of character that input handling needs.
#ifndef TTT_BASE_UNICODE_H
#define TTT_BASE_UNICODE_H

#include "base/text.h"

enum { MULTIPLICATION_SIGN = 0xd7, REPLACEMENT_CHARACTER = 0xfffd };

// Reads one code point and steps past it. Gives 0 at the end, where it stays, and
// REPLACEMENT_CHARACTER for bytes that are not UTF-8.
int unicode_next(const char **cursor);

// Appends the whole code point, or nothing if it does not fit.
void unicode_add(Text *text, int code);

// White space, with the invisible spaces and the byte order mark that pasted text carries.
bool unicode_is_space(int code);

// Characters that act on a terminal, or on the direction of the text around them.
bool unicode_is_control(int code);

// Joiners, fillers and others that leave no ink: Unicode's default ignorables, and blank Braille.
bool unicode_is_invisible(int code);

// Whether the text begins with the byte order mark of UTF-16.
bool unicode_has_utf16_mark(const char *text);

bool unicode_is_right_to_left(int code);

// The hyphen, and the dashes that word processors put in its place.
bool unicode_is_dash(int code);

// Straight and curly quotation marks, guillemets and the backtick.
bool unicode_is_quote(int code);

static inline int ascii_lower(int code) {
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

static inline bool ascii_is_digit(int code) {
    return code >= '0' && code <= '9';
}

static inline bool ascii_is_letter(int code) {
    return ascii_lower(code) >= 'a' && ascii_lower(code) <= 'z';
}

static inline bool ascii_is_letter_or_digit(int code) {
    return ascii_is_letter(code) || ascii_is_digit(code);
}

// The value of a hexadecimal digit in either case, or -1.
static inline int ascii_hex_value(int code) {
    code = ascii_lower(code);
    return ascii_is_digit(code) ? code - '0' : code >= 'a' && code <= 'f' ? code - 'a' + 10 : -1;
}

// Steps past a lower-case word if the text begins with it, in either case.
bool ascii_skip_word(const char **cursor, const char *word);

#endif
