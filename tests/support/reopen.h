// Loads an input, draws it, saves it and loads that again. Aborts if anything changes on the way.
// The fuzzers and the seeded property tests share these.
#ifndef TTT_TESTS_REOPEN_H
#define TTT_TESTS_REOPEN_H

#include <stdbool.h>

// Each returns whether the input was accepted.
bool reopen_record(const char *input);
bool reopen_save(const char *input);
bool reopen_position(const char *input);

#endif
