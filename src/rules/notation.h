// Names of marks and squares. Columns are letters from the left, rows numbers from the top.
#ifndef TTT_RULES_NOTATION_H
#define TTT_RULES_NOTATION_H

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

#endif
