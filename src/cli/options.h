// The command line.
#ifndef TTT_CLI_OPTIONS_H
#define TTT_CLI_OPTIONS_H

#include "base/date.h"
#include "cli/report.h"
#include "notation/position.h"
#include "search/levels.h"

// A macro, so that a message can quote it.
#define MAX_COUNT 1000

typedef enum {
    OPTION_SIZE = 1 << 0,
    OPTION_LINE = 1 << 1,
    OPTION_MISERE = 1 << 2,
    OPTION_FIRST = 1 << 3,
    OPTION_MOVES = 1 << 4,
    OPTION_JSON = 1 << 5,
    OPTION_TIME = 1 << 6,
    OPTION_MEMORY = 1 << 7,
    OPTION_LEVEL = 1 << 8,
    OPTION_SEED = 1 << 9,
    OPTION_VS = 1 << 10,
    OPTION_NAMES = 1 << 11,
    OPTION_PLAIN = 1 << 12,
    OPTION_HELP = 1 << 13,
    OPTION_VERSION = 1 << 14,
    OPTION_WHY = 1 << 15,
    OPTION_VARIANT = 1 << 16,
    OPTION_GRADE = 1 << 17,
    OPTION_DATE = 1 << 18,
    OPTION_COUNT = 1 << 19,
    OPTION_IDEA = 1 << 20,
    OPTION_THREADS = 1 << 21,
    BOARD_OPTIONS = OPTION_SIZE | OPTION_VARIANT, // either names an empty board
    RULE_OPTIONS = BOARD_OPTIONS | OPTION_LINE | OPTION_MISERE | OPTION_FIRST,
} Option;

typedef struct {
    unsigned given; // a set of Option
    Rules rules;    // valid if one of BOARD_OPTIONS was given, and 3 x 3 otherwise
    Conventions conventions;
    int time_ms, memory_mb, threads;
    Level level; // NO_LEVEL for --vs player
    uint64_t seed;
    int grade, count;
    Day date;
    const char *idea;
    const char *names;
    const char *operand; // NULL if there is none
} Options;

// Reads the arguments that follow a command's name, which may use the `allowed` options.
Exit options_parse(const char *command, unsigned allowed, char **arguments, Options *options);

// Compares as people type: in either letter case.
bool word_is(const char *typed, const char *word);

#endif
