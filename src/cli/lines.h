// Feeds a command its inputs. In a batch most are one line, but a grid or a game's file takes more.
#ifndef TTT_CLI_LINES_H
#define TTT_CLI_LINES_H

#include "cli/report.h"

// Deals with one input, or returns false with the cause in `problem`.
typedef bool (*InputHandler)(void *context, const char *input, Text *problem);

// Whether the operand stands for a batch on standard input.
bool is_batch(const char *operand);

// Handles the operand, or each input of a batch. A bad one is reported, and the rest go on.
Exit for_each_input(const char *operand, InputHandler handle, void *context);

#endif
