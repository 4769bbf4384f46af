// What the public header's opaque types are.
#ifndef TTT_LIBRARY_OBJECTS_H
#define TTT_LIBRARY_OBJECTS_H

#include "rules/record.h"
#include "search/engine.h"
#include "tictactoe.h"

struct ttt_game {
    Record record;
    Board board; // after the record's moves
    char problem[256];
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
