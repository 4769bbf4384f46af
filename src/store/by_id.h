// Finding an entry in any of the store's lists.
#ifndef TTT_STORE_BY_ID_H
#define TTT_STORE_BY_ID_H

#include <stddef.h>

#include "store/game.h"

// `stride` is the bytes from one id to the next.
static inline int index_among_ids(const GameId *first, size_t stride, int count, GameId id) {
    int index = 0;
    while (index < count && *(const GameId *)((const char *)first + (size_t)index * stride) != id)
        index++;
    return index;
}

// The index of the entry with this id, or else `count`: the place for a new one.
#define INDEX_BY_ID(entries, count, wanted)                                                        \
    index_among_ids(&(entries)->id, sizeof *(entries), count, wanted)

#endif
