// A game played on to its end, to show why a result holds.
#ifndef TTT_SEARCH_CONTINUATION_H
#define TTT_SEARCH_CONTINUATION_H

#include "search/engine.h"

typedef struct {
    int count;
    uint8_t moves[MAX_SQUARES];
    Mark winner; // NO_MARK for a draw
    bool proven;
} Continuation;

// Best play to the end of the game, beginning with `first` unless that is NO_SQUARE. Where the
// distance is not known it is a proved win that may not be the shortest, with a stubborn defence.
// Not proven, and `count` 0, if the budget runs out or `first` is illegal.
void find_continuation(Engine *engine, const Board *board, int first, Continuation *continuation);

#endif
