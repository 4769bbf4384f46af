// Names of marks and squares. Columns are letters from the left, rows numbers from the top.
#ifndef TTT_NOTATION_SQUARES_H
#define TTT_NOTATION_SQUARES_H

#include "rules/board.h"

// "X", "O", or "" for NO_MARK.
const char *mark_name(Mark mark);

// "x", "o", or "." for NO_MARK, as positions and records spell them.
const char *mark_symbol(Mark mark);

typedef struct {
    char text[4];
} SquareName;

// Such as "b2".
SquareName square_name(const Rules *rules, int square);

// On 3 x 3, the digits 1 to 9 name the squares in reading order. Otherwise NO_SQUARE.
int square_of_digit(const Rules *rules, int digit);

// The square that a person's text names: "b2" in either case, or a digit, with any spaces.
// NO_SQUARE if it is none of this board.
int square_parse(const Rules *rules, const char *typed);

// Reads a square's name in either case, and steps past it. Gives its column and row from 0, which
// may lie off the board. Returns false, without moving, if no name stands there.
bool square_scan(const char **cursor, int *x, int *y);

// Reads a size such as "4x3", and steps past it. The size may be one that the rules forbid.
bool size_scan(const char **cursor, Rules *rules);

#endif
