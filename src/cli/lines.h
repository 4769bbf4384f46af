// Reads input a line at a time, in constant memory.
#ifndef TTT_CLI_LINES_H
#define TTT_CLI_LINES_H

#include <stdbool.h>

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

#endif
