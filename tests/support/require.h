// An assertion for the checks that the fuzzers share, which run without cmocka.
#ifndef TTT_TESTS_REQUIRE_H
#define TTT_TESTS_REQUIRE_H

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "%s: not %s\n", __func__, #condition), abort()))

#endif
