// Reads a command's operand as a game.
#ifndef TTT_CLI_OPERAND_H
#define TTT_CLI_OPERAND_H

#include "cli/options.h"
#include "notation/link.h"

// Reads whatever read_game does. The options supply the rules that the input leaves unsaid, and
// must agree with those that it states. What had to be assumed is reported.
// On failure the cause is appended to `problem`.
bool read_operand(const Options *options, const char *input, Link *found, Text *problem);

#endif
