// Positions as text: rows joined by '/', such as "xo./.x./...". docs/command.md lists the other
// forms that are read.
#ifndef TTT_NOTATION_POSITION_H
#define TTT_NOTATION_POSITION_H

#include "rules/board.h"

enum { POSITION_BYTES = MAX_SIDE * (MAX_SIDE + 1) };

// What the squares leave unsaid.
typedef struct {
    int line; // 0 for the size's default
    bool misere;
    Mark first; // who moves when the counts are equal
} Conventions;

// Refuses, with the cause in `problem`, a text that is malformed or that no game reaches.
bool position_parse(const char *text, Conventions conventions, Board *board, Text *problem);

void position_write(Text *text, const Board *board);

#endif
