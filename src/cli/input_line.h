// Reads standard input a line at a time, in constant memory.
#ifndef TTT_CLI_INPUT_LINE_H
#define TTT_CLI_INPUT_LINE_H

#include <stdbool.h>

enum { MAX_LINE_BYTES = 4096 };

typedef struct {
    long number;
    char text[MAX_LINE_BYTES + 1];
    bool too_long; // and then `text` holds only its start
    bool utf16;    // going by a byte order mark, or by a NUL in every other byte
    bool after_return;
} InputLine;

// Reads the next line, into one that starts out zeroed. A line ends with LF, CRLF or CR. Returns
// false at the end, and ends the program on an error.
bool read_any_line(InputLine *line);

// The same, passing over blank lines.
bool read_line(InputLine *line);

// A spreadsheet saves a blank row as separators alone.
bool is_blank(const char *text);

#endif
