// Tells how a position is laid out, and hands it to the reader for that layout.
#ifndef TTT_NOTATION_PASTE_LAYOUT_H
#define TTT_NOTATION_PASTE_LAYOUT_H

#include "notation/paste/diagram.h"

// The size may be one that the rules forbid.
bool layout_parse(const char *text, Diagram *diagram, Message *problem);

// Whether the text was meant as a position, going by its characters.
bool layout_is_likely(const char *text);

// Whether any line is a spreadsheet's row of squares.
bool layout_has_sheet_row(const char *text);

// Whether such a row is under a header that does not say which column holds which square.
bool layout_has_unknown_header(const char *text);

// Whether the line is no position by itself, but could be a line of one.
bool layout_is_part(const char *line);

#endif
