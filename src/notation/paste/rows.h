// Positions with one character for each square.
#ifndef TTT_NOTATION_PASTE_ROWS_H
#define TTT_NOTATION_PASTE_ROWS_H

#include "notation/paste/diagram.h"

// Reads nine squares, or rows joined by '/' or '|', with spaces and line breaks anywhere.
bool rows_parse_joined(Span text, Diagram *diagram, Message *problem);

// Reads rows that are split already. Where nothing else stands for an empty square, a space does.
bool rows_parse(const DiagramLines *rows, Diagram *diagram, Message *problem);

#endif
