#include "store/id_index.h"

#include "base/random.h"

static int bucket_of(GameId id) {
    return (int)(scramble(id) % INDEX_BUCKETS);
}

void index_init(IdIndex *index) {
    index->count = 0;
    __builtin_memset(index->first, 0, sizeof index->first);
}

int index_find(const IdIndex *index, GameId id) {
    int place = index->first[bucket_of(id)] - 1;
    while (place >= 0 && index->ids[place] != id)
        place = index->next[place] - 1;
    return place;
}

int index_add(IdIndex *index, GameId id) {
    if (index->count == MAX_INDEXED)
        return -1;
    int place = index->count++;
    index->ids[place] = id;
    index->next[place] = index->first[bucket_of(id)];
    index->first[bucket_of(id)] = place + 1;
    return place;
}
