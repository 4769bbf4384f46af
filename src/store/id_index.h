// A hash table from ids to their places in a list that only grows.
#ifndef TTT_STORE_ID_INDEX_H
#define TTT_STORE_ID_INDEX_H

#include "notation/link.h"

// More entries than any browser's storage holds, so that the player is told of a full storage
// first.
enum { MAX_INDEXED = 100000, INDEX_BUCKETS = 1 << 14 };

typedef struct {
    int count;
    // Each bucket is a chain of places, counted from 1 so that 0 can end it.
    int first[INDEX_BUCKETS], next[MAX_INDEXED];
    GameId ids[MAX_INDEXED];
} IdIndex;

void index_init(IdIndex *index);

// The id's place, or -1.
int index_find(const IdIndex *index, GameId id);

// Gives a new id the next place. -1 if there is none left.
int index_add(IdIndex *index, GameId id);

#endif
