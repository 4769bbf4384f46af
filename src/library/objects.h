// What the public header's opaque types are.
#ifndef TTT_LIBRARY_OBJECTS_H
#define TTT_LIBRARY_OBJECTS_H

#include "rules/board.h"
#include "search/engine.h"
#include "tictactoe.h"

struct ttt_game {
    Board start; // as set up, before the moves
    Board board;
    int count;
    uint8_t moves[MAX_SQUARES];
    char problem[160];
};

struct ttt_engine {
    Engine engine;
};

// Objects begin on a cache line, wherever the caller's memory does.
enum { ALIGNMENT = 64 };

static inline size_t padding_before(const void *address) {
    return -(uintptr_t)address % ALIGNMENT;
}

static inline ttt_result result_for(Mark winner) {
    return winner == MARK_X ? TTT_X_WINS : winner == MARK_O ? TTT_O_WINS : TTT_DRAW;
}

#endif
