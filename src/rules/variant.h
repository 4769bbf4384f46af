// What sets one game apart from another. Everything else learns the rules through board.h, which
// asks this table.
//
// All variants share a frame. X and O take turns to mark an empty square, for at most MAX_SQUARES
// moves. A move that completes a line ends the game: it wins, or in misère it loses. A game with
// no moves left is a tie. A position is Board's `marks`, `turn` and `state`, and nothing else.
#ifndef TTT_RULES_VARIANT_H
#define TTT_RULES_VARIANT_H

#include "rules/board.h"

struct Variant {
    const char *name; // unique among variants
    // Any `rules.line` squares in a straight row make a line, and the marks in it can be counted
    // on. So the lines of lines.h tell how this game stands.
    bool lines_lie_anywhere;

    // Whether the side to move may take this empty square. The game is not over.
    bool (*allows)(const Board *board, int square);
    // Changes `marks`, `open` and `state` for a legal move by the side to move.
    void (*place)(Board *board, int square);
    // The lines that the move on `last` has completed. The turn has passed. Returns how many.
    int (*completed_runs)(const Board *board, Run runs[DIRECTIONS]);
    // The most moves that the game can still last. It falls with each, and is 0 if none is legal.
    int (*moves_left)(const Board *board);
};

// Any empty square may be taken, and marks stay. A close variant can borrow its functions.
extern const Variant LINE_GAME;

static inline const Variant *variant_of(const Rules *rules) {
    return rules->variant ? rules->variant : &LINE_GAME;
}

#endif
