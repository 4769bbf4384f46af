// Zobrist hashing: a position's key is the exclusive or of its marks' keys, so a move and its
// undoing change it alike.
#ifndef TTT_SEARCH_LINE_MARK_KEY_H
#define TTT_SEARCH_LINE_MARK_KEY_H

#include "base/random.h"
#include "rules/board.h"

static inline uint64_t mark_key(int square, Mark mark) {
    return scramble(0x452821e638d01377U + (uint64_t)(2 * square + (int)mark));
}

#endif
