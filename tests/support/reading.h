// What the tests of records, links and positions share.
#ifndef TTT_TESTS_READING_H
#define TTT_TESTS_READING_H

#include "notation/paste/reader.h"

// The game in the input as link_write spells it, or else the cause of its refusal. Valid until the
// next call.
const char *reading_with(const char *input, ReadingDefaults defaults);

// The same, with a 3 x 3 board set.
const char *reading(const char *input);

// Each case is an input and its reading; or, for a refusal, a part of the cause.
void assert_readings(const char *const cases[][2], int count);
void assert_refusals(const char *const cases[][2], int count);

// A file of tests/samples. Valid until the next call.
const char *sample_text(const char *name);

#endif
