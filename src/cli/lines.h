// Reads input a line at a time, in constant memory.
#ifndef TTT_CLI_LINES_H
#define TTT_CLI_LINES_H

#include "base/text.h"
#include "cli/report.h"

enum { MAX_LINE_BYTES = 4096 };

typedef struct {
    long number;
    char text[MAX_LINE_BYTES + 1];
    bool too_long; // and then `text` holds only its start
    bool after_return;
} InputLine;

// Reads the next line of standard input that is not blank, into a line that starts out zeroed.
// A line ends with LF, CRLF or CR. Returns false at the end, and ends the program on an error.
bool read_line(InputLine *line);

// Deals with one input, or returns false with the cause in `problem`.
typedef bool (*InputHandler)(void *context, const char *input, Text *problem);

// Whether the operand stands for a batch on standard input.
bool is_batch(const char *operand);

// Handles the operand, or each line of a batch. A bad line is reported, and the rest go on.
Exit for_each_input(const char *operand, InputHandler handle, void *context);

#endif
