// cmocka, and the helpers that the unit tests share.
#ifndef TTT_TESTS_CHECK_H
#define TTT_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/numbers.h"
#include "notation/squares.h"
#include "rules/record.h"
#include "search/levels.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                           \
    } while (0)

int square_named(const Rules *rules, const char *name);
const char *next_word(const char *words);

// Plays moves such as "a1 b2", each of which must be legal.
void place_all(Board *board, const char *moves);

// A source of chance that always gives `value`, and counts how often it is asked.
typedef struct {
    double value;
    int calls;
} Loaded;

Chance loaded_chance(Loaded *loaded);

// An engine whose clock gains a millisecond at each reading, so that no test depends on speed.
Engine *test_engine(double ticks);

Board parsed(const char *position, int line, bool misere);

#endif
