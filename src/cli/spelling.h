// Edit distance, to suggest the command that a misspelt word was meant to be.
#ifndef TTT_CLI_SPELLING_H
#define TTT_CLI_SPELLING_H

enum { MAX_SLIPS = 2 };

// How many letters must be added, dropped, changed or swapped to turn `typed` into the lower-case
// `word`. Anything over MAX_SLIPS is given as one more than that.
int spelling_slips(const char *typed, const char *word);

#endif
