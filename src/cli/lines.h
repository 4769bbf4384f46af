// Feeds a command its inputs. In a batch most are one line, but a grid or a .psq file takes several.
#ifndef TTT_CLI_LINES_H
#define TTT_CLI_LINES_H

#include <stdbool.h>

enum { MAX_LINE_BYTES = 4096 };

typedef struct {
    long number;
    char text[MAX_LINE_BYTES + 1];
    bool too_long; // and then `text` holds only its start
    bool utf16;    // going by a byte order mark, or by a NUL in every other byte
    bool after_return;
} InputLine;

// Reads the next line of standard input, into a line that starts out zeroed. A line ends with LF,
// CRLF or CR. Returns false at the end, and ends the program on an error.
bool read_any_line(InputLine *line);

// The same, passing over blank lines.
bool read_line(InputLine *line);

// A spreadsheet saves a blank row as separators alone.
bool is_blank(const char *text);

#endif
