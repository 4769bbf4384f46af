// What the public header's opaque types are.
#ifndef TTT_LIBRARY_OBJECTS_H
#define TTT_LIBRARY_OBJECTS_H

#include "rules/record.h"
#include "search/engine.h"
#include "tictactoe.h"

struct ttt_game {
    Record record;
    Board board; // after the record's moves
    char problem[256], assumption[128];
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

// Tells the caller a list's length, and returns whether it may be written.
static inline bool list_fits(int length, size_t capacity, int *count) {
    *count = length;
    return (size_t)length <= capacity;
}

static inline ttt_error list_squares(const uint8_t *found, int length, int *squares,
                                     size_t capacity, int *count) {
    if (!list_fits(length, capacity, count))
        return TTT_ERROR_MEMORY;
    for (int i = 0; i < length; i++)
        squares[i] = found[i];
    return TTT_OK;
}

#endif
