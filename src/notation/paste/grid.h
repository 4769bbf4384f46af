// Positions drawn with bars between the squares, as in the terminal or a Markdown table.
#ifndef TTT_NOTATION_PASTE_GRID_H
#define TTT_NOTATION_PASTE_GRID_H

#include "notation/paste/diagram.h"

bool grid_parse(const DiagramLines *lines, Diagram *diagram, Message *problem);

// Whether the line could be one of those drawn between rows, such as "-+-+-" or "---|---|---".
bool grid_may_divide(Span line);

// Whether the line is the letters above a grid: "a b c" and so on.
bool grid_names_columns(Span line);

// The line without a row's number before it.
Span grid_strip_number(Span line);

#endif
