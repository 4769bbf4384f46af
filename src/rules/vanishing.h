// Vanishing, on 3 x 3. Each side keeps three marks. A fourth goes on an empty square, and that
// side's oldest then vanishes; only after that is a line counted.
#ifndef TTT_RULES_VANISHING_H
#define TTT_RULES_VANISHING_H

#include "rules/variant.h"

enum { VANISHING_MARKS = 3, VANISHING_MOVE_LIMIT = 100 }; // the game is then a tie

extern const Variant VANISHING;

#define VANISHING_RULES ((Rules){.width = 3, .height = 3, .line = 3, .variant = &VANISHING})

// The square that this side marked `age` of its moves ago: 0 for its latest, and at most
// VANISHING_MARKS - 1. NO_SQUARE if there is none, and in any other variant.
int vanishing_square(const Board *board, Mark mark, int age);

// The square of the mark that this side's next move takes away. NO_SQUARE likewise.
int vanishing_next(const Board *board, Mark mark);

#endif
