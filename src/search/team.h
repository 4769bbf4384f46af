// What engines share while they all work on one question, each in a thread of the host's. They
// search the same tree, but tell each other their costly results, and put off the moves that
// another has begun. That is ABDADA (Weill, 1996), with the cheap results kept private.
#ifndef TTT_SEARCH_TEAM_H
#define TTT_SEARCH_TEAM_H

#include "search/transpositions.h"

typedef struct {
    void (*acquire)(void *context);
    void (*release)(void *context);
    void *context;
} Lock;

typedef struct {
    Lock lock;
    TranspositionTable table;
} Team;

// `memory` is as for engine_init.
void team_init(Team *team, Lock lock, void *memory, size_t bytes);

// As transpositions_find and transpositions_store, with a copy of so many words of payload.
bool team_find(Team *team, uint64_t key, int *note, uint64_t *payload, int words);
void team_store(Team *team, uint64_t key, int note, int effort, const uint64_t *payload, int words);

// Notes that the task with this key is begun. Returns whether it already was.
bool team_begin(Team *team, uint64_t key);

#endif
