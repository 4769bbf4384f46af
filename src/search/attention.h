// What a fallible player notices during one move. Like a person, it misses a threat more often if
// that is hard to see.
#ifndef TTT_SEARCH_ATTENTION_H
#define TTT_SEARCH_ATTENTION_H

#include "rules/board.h"

typedef struct {
    int lapse;     // the chance in thousandths of overlooking the plainest threat
    uint64_t luck; // drawn anew for each move
} Attention;

// For what catches the eye, such as the player's own chances: it is missed half as often.
static inline Attention attention_doubled(Attention attention) {
    return (Attention){attention.lapse / 2, attention.luck};
}

// `obscurity` counts what hides the thing, such as lying on a diagonal, having a gap, or being away
// from the last move. Each adds two more chances of a lapse. The same `thing` has the same luck all
// through the move, so a second look does not help.
bool overlooks(Attention attention, int thing, int obscurity);

static inline bool is_diagonal(Direction direction) {
    return direction == FALLING_DIAGONAL || direction == RISING_DIAGONAL;
}

// The worth of a square that stops a loss which was noticed. Others are worth far less.
enum { URGENT_WORTH = 1 << 21 };

// As Methods.glance, for any variant: it blocks the wins that it notices, and likes the middle.
void glance_plainly(const Board *board, Attention attention, int worths[MAX_SQUARES]);

#endif
