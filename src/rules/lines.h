// The board's geometry: every place where a line fits, and its symmetries.
#ifndef TTT_RULES_LINES_H
#define TTT_RULES_LINES_H

#include "rules/board.h"

// `rules.line` squares: first, first + stride, and so on.
typedef struct {
    int first, stride;
    int marks[2]; // how many of them each mark holds
    int cursor;
} Line;

// Steps to the next line, from a zeroed one. Returns false after the last.
bool line_next(const Board *board, Line *line);

// A rectangle has the first four, and a square all eight. Number 0 changes nothing.
enum { MAX_SYMMETRIES = 8 };

int symmetry_apply(const Rules *rules, int symmetry, int square);

// One bit for each symmetry but the first that maps the position to itself.
unsigned symmetries_of(const Board *board);

#endif
