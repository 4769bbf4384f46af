// Makes the view's sentences safe for the terminal at hand.
#ifndef TTT_CLI_PRINTABLE_H
#define TTT_CLI_PRINTABLE_H

#include "base/text.h"

// Whether the locale's encoding is UTF-8.
bool locale_is_unicode(void);

// Appends the sentence without its control characters, and with '?' for what a terminal in this
// locale cannot show. Stops before passing `columns`, and returns how many it took.
int printable_add(Text *text, const char *sentence, int columns);

// Prints the sentence as a line on standard output. An empty one prints nothing.
void print_sentence(const char *sentence);

#endif
