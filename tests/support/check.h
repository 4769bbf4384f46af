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

#include "base/message.h"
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

// Any level but those whose work takes long, and which differ from 14 in nothing else.
Level any_quick_level(Random *random);

Board parsed(const char *position, int line, bool misere);

// The board after such moves, of which X makes the first.
Board played(Rules rules, const char *moves);

// The move must be legal.
Board after_move(Board board, int square);

Board end_of(const Record *record);

// A number for each arrangement of marks on 3 x 3.
enum { BOARDS_OF_NINE = 19683 };
int code_of_nine(const Board *board);

// Valid until the next call.
const char *in_english(Message message);

#endif
