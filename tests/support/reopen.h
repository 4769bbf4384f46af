// Loads an input, shows it, exports it and imports that again. Aborts if anything changes on the
// way. The fuzzers and the seeded mutation test share these.
#ifndef TTT_TESTS_REOPEN_H
#define TTT_TESTS_REOPEN_H

#include <stdbool.h>

// Each returns whether the input was accepted whole. An entry is a key, a tab and the fields.
bool reopen_record(const char *input);
bool reopen_position(const char *input);
bool reopen_entry(const char *input);
bool reopen_file(const char *input);
bool reopen_version_1(const char *input);

// A live game's message, which then reaches a newcomer to its room, and each of its players.
bool reopen_message(const char *input);

#endif
