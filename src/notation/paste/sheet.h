// Positions from a spreadsheet: nine fields in one row, or a block of cells shaped like the board.
#ifndef TTT_NOTATION_PASTE_SHEET_H
#define TTT_NOTATION_PASTE_SHEET_H

#include "notation/paste/diagram.h"

// Headings above the squares, and labels after a row's nine, are passed over.
bool sheet_parse(const DiagramLines *lines, Diagram *diagram, Message *problem);

// Whether the line has the nine fields of a whole position, or more.
bool sheet_is_wide(Span line);

// Whether it has fewer fields than that, and nothing in them but squares.
bool sheet_is_short_row(Span line);

// Whether most of the line's fields are names, and not squares.
bool sheet_is_heading(Span line);

#endif
