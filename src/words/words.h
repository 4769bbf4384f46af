// Spells messages out from the catalogue.
#ifndef TTT_WORDS_WORDS_H
#define TTT_WORDS_WORDS_H

#include "base/message.h"
#include "base/text.h"

// Appends the sentence, in the text's language. An unknown id or a missing argument is a fault of
// the program: it shows as
// "{name}", which the tests look for.
void words_add(Text *text, Message message);

// What parts a sentence from any before it; and that together with the sentence.
void words_add_gap(Text *text);
void words_add_next(Text *text, Message message);

#endif
