#include "search/team.h"

// A task's note outlasts those of small results only. To lose it merely doubles some work.
enum { TASK_EFFORT = 5 };

void team_init(Team *team, Lock lock, void *memory, size_t bytes) {
    *team = (Team){lock, {.words = memory, .capacity = bytes / sizeof(uint64_t)}};
}

static TranspositionTable *acquire_table(Team *team, int payload_words) {
    team->lock.acquire(team->lock.context);
    transpositions_require(&team->table, payload_words);
    return &team->table;
}

bool team_find(Team *team, uint64_t key, int *note, uint64_t *payload, int words) {
    const uint64_t *found = transpositions_find(acquire_table(team, words), key, note);
    if (found)
        __builtin_memcpy(payload, found, words * sizeof *payload);
    team->lock.release(team->lock.context);
    return found;
}

void team_store(Team *team, uint64_t key, int note, int effort, const uint64_t *payload,
                int words) {
    __builtin_memcpy(transpositions_store(acquire_table(team, words), key, note, effort), payload,
                     words * sizeof *payload);
    team->lock.release(team->lock.context);
}

bool team_begin(Team *team, uint64_t key) {
    TranspositionTable *table = acquire_table(team, 1);
    bool begun = transpositions_find(table, key, &(int){0});
    if (!begun)
        transpositions_store(table, key, 0, TASK_EFFORT);
    team->lock.release(team->lock.context);
    return begun;
}
