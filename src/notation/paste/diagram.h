// The squares that a text draws, gathered row by row before any rule is applied to them.
#ifndef TTT_NOTATION_PASTE_DIAGRAM_H
#define TTT_NOTATION_PASTE_DIAGRAM_H

#include "base/message.h"
#include "notation/paste/glyph.h"
#include "rules/board.h"

// Starts out zeroed.
typedef struct {
    uint8_t marks[MAX_SQUARES];
    int count;
    int width, rows; // of the rows that have ended
} Diagram;

// The most lines that a grid has: rows, the lines around them, and a few to spare for headings.
enum { MAX_DIAGRAM_LINES = 2 * MAX_SIDE + 8 };

typedef struct {
    Span at[MAX_DIAGRAM_LINES];
    int count;
} DiagramLines;

// Adds what one character stands for, and refuses one that is no square.
bool diagram_add_character(Diagram *diagram, int code, Message *problem);

// Adds the one square of a spreadsheet's field or a grid's cell, which may be empty.
bool diagram_add_cell(Diagram *diagram, Span cell, Message *problem);

// Whether a field after the squares is a label, such as "positive" or "0", and not one more square.
bool diagram_is_label(Span field);

// Adds a whole row of cells.
bool diagram_add_row(Diagram *diagram, Span row, unsigned separators, Message *problem);

// A row with no squares is only a separator at an end, or a doubled one.
bool diagram_end_row(Diagram *diagram, Message *problem);

#endif
