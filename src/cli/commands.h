#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "cli/options.h"
#include "cli/variants.h"

typedef struct {
    const char *name;
    const char *summary;
    const char *help;
    unsigned options; // a set of Option
    Exit (*run)(const Options *options);
} Command;

extern const Command PLAY_COMMAND, SOLVE_COMMAND, MOVE_COMMAND, REVIEW_COMMAND, PUZZLE_COMMAND,
    GOMOCUP_COMMAND;

#define RULES_HELP                                                                                 \
    "  --size WxH     an empty board, each side from 3 to 15\n"                                    \
    "  --line K       marks in a row that end the game (default: 3, 4 or 5, by size)\n"            \
    "  --misere       completing a line loses\n" VARIANT_HELP

#define POSITION_HELP                                                                              \
    "  --first x|o    who moves when both have as many marks (default: x)\n"                       \
    "\n"                                                                                           \
    "POSITION is rows joined by /, of x, o and . for empty; or a grid, a record, a\n"              \
    "link, or moves such as \"b2 a1\". With -, positions are read from standard input,\n"          \
    "one a line. A variant takes only a record, a link or moves.\n"

#endif
