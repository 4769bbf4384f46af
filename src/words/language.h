// A translation of the catalogue, which a host loads and a Text then points to.
#ifndef TTT_WORDS_LANGUAGE_H
#define TTT_WORDS_LANGUAGE_H

#include "base/text.h"

enum { MAX_WORDINGS = 1024, LANGUAGE_BYTES = 128 << 10 };

// From 100 on, a number's plural form goes by its last two digits.
enum { PLURAL_CYCLE = 100 };

struct Language {
    bool right_to_left;
    char bytes[LANGUAGE_BYTES];
    const char *forms[MAX_WORDINGS]; // by the wording's index, with tabs between them; or NULL
};

// The first line has a digit for each count below twice the cycle: the index of its plural form.
// Each further line is an id and its forms, with tabs between them. False if it is not so.
bool language_read(Language *language, const char *text);

// The form for this count, which ends at a tab or a line's end. NULL if it is not translated.
const char *language_form(const Language *language, int index, int count);

#endif
