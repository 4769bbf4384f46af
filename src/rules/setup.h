// A board whose marks were set up, and not played one by one.
#ifndef TTT_RULES_SETUP_H
#define TTT_RULES_SETUP_H

#include "rules/board.h"

// In a variant, a position is more than its marks, and so cannot be set up.
static inline bool marks_tell_position(const Rules *rules) {
    return !rules->variant;
}

// Whether a game can arrive at a position, and if not, why.
typedef enum {
    REACHABLE,
    TURNS_NOT_TAKEN, // the numbers of marks do not fit the side to move
    BOTH_HAVE_LINES,
    MOVED_AFTER_LINE, // the side to move has a line already
    LINES_APART,      // no single move completes all the lines
} Reach;

int setup_count(const Rules *rules, const uint8_t marks[], Mark mark);

// The side with fewer marks, or `on_equal_counts`.
Mark setup_turn(const Rules *rules, const uint8_t marks[], Mark on_equal_counts);

// The board is usable only if the position is REACHABLE.
Reach setup_board(const Rules *rules, const uint8_t marks[], Mark turn, Board *board);

#endif
