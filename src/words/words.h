// Spells messages out from the catalogue.
#ifndef TTT_WORDS_WORDS_H
#define TTT_WORDS_WORDS_H

#include "base/message.h"
#include "base/text.h"

// Appends the sentence. An unknown id or a missing argument is a fault of the program: it shows as
// "{name}", which the tests look for.
void words_add(Text *text, Message message);

// The same, with a space between it and any sentence before it.
void words_add_next(Text *text, Message message);

#endif
