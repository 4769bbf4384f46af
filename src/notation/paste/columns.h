// A spreadsheet whose header says which column holds which square. Other columns are labels.
#ifndef TTT_NOTATION_PASTE_COLUMNS_H
#define TTT_NOTATION_PASTE_COLUMNS_H

#include "notation/paste/diagram.h"

// Whether the line has names such as a1, TL or top-left, or nine that are numbered in order.
bool columns_are_named(Span header);

// Whether those names are all the squares of a board.
bool columns_fill_board(Span header);

// Reads the one row that is in the lines `below` such a header.
bool columns_parse(Span header, Span below, Diagram *diagram, Message *problem);

#endif
