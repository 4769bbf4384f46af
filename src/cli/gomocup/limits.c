#include "cli/gomocup/limits.h"

#include <stdlib.h>

#include "cli/options.h"

// The manager counts all that is resident: the code, the C library and the stack too.
enum { MEGABYTE = 1 << 20, PROCESS_MB = 7, LEAST_MB = PROCESS_MB + ENGINE_MIN_BYTES / MEGABYTE };

// A move takes this share of the match's remaining time, which therefore never runs out.
enum { MOVES_TO_PLAN_FOR = 20 };

// The rest covers the pipes, a busy machine, and a search that ends a little late.
enum { THINKING_PERCENT = 90, RESERVE_MS = 20 };

void limits_note(Limits *limits, const char *key, const char *value) {
    Limit *limit = word_is(key, "timeout_turn")    ? &limits->turn_ms
                   : word_is(key, "timeout_match") ? &limits->match_ms
                   : word_is(key, "time_left")     ? &limits->left_ms
                   : word_is(key, "max_memory")    ? &limits->memory_bytes
                   : word_is(key, "rule")          ? &limits->rule
                                                   : NULL;
    char *end;
    long long number = strtoll(value, &end, 10);
    if (limit && end != value)
        *limit = (Limit){true, (double)number};
}

static double megabytes_allowed(const Limits *limits) {
    return limits->memory_bytes.value / MEGABYTE;
}

bool limits_check(const Limits *limits, Text *problem) {
    if (limits->rule.value != 0)
        text_add(problem, "only rule 0 is supported: freestyle, five or more in a row");
    else if (megabytes_allowed(limits) > 0 && megabytes_allowed(limits) < LEAST_MB)
        text_format(problem, "max_memory must be at least %d", LEAST_MB * MEGABYTE);
    else
        return true;
    return false;
}

int limits_megabytes(const Limits *limits, int most) {
    double allowed = megabytes_allowed(limits);
    return allowed > 0 && allowed < most + PROCESS_MB ? (int)allowed - PROCESS_MB : most;
}

static double match_ms_left(const Limits *limits) {
    // A match of 0 ms has no limit, whatever time_left says.
    if (limits->match_ms.given && limits->match_ms.value == 0)
        return NO_TIME_LIMIT;
    if (limits->left_ms.given)
        return limits->left_ms.value;
    return limits->match_ms.given ? limits->match_ms.value - limits->spent_ms : NO_TIME_LIMIT;
}

double limits_thinking_ms(const Limits *limits) {
    double turn = limits->turn_ms.given ? limits->turn_ms.value : USUAL_MOVE_MS;
    double share = match_ms_left(limits) / MOVES_TO_PLAN_FOR;
    double thinking = (share < turn ? share : turn) * THINKING_PERCENT / 100 - RESERVE_MS;
    return thinking > 0 ? thinking : 0;
}

void limits_begin_game(Limits *limits) {
    limits->spent_ms = 0;
    limits->left_ms.given = false;
}

void limits_spend(Limits *limits, double ms) {
    limits->spent_ms += ms;
    limits->left_ms.value -= ms;
}
