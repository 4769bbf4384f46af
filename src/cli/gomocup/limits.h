// What a Gomocup manager allows a brain, and how much of it a move may use.
#ifndef TTT_CLI_GOMOCUP_LIMITS_H
#define TTT_CLI_GOMOCUP_LIMITS_H

#include "base/text.h"

typedef struct {
    bool given;
    double value;
} Limit;

// Zeroed, it holds no limit.
typedef struct {
    Limit turn_ms, match_ms, left_ms, memory_bytes, rule;
    double spent_ms; // in this game
} Limits;

// Takes an INFO command's key and value. Other keys are ignored, as the protocol asks.
void limits_note(Limits *limits, const char *key, const char *value);

// Whether a move can be made within them. If not, the cause is appended to `problem`.
bool limits_check(const Limits *limits, Text *problem);

// For the search, of `most` at most. The limits must have passed the check.
int limits_megabytes(const Limits *limits, int most);
double limits_thinking_ms(const Limits *limits);

void limits_begin_game(Limits *limits);
void limits_spend(Limits *limits, double ms);

#endif
