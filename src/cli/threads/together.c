#include "cli/threads/together.h"

#include <stdlib.h>

#include "cli/memory.h"
#include "cli/threads/workers.h"

typedef struct {
    const Board *board;
    double duration_ms;
    Findings asked;
    Team team;
    Race race;
    Findings *findings; // written by the first to finish
} Joint;

static void acquire(void *mutex) {
    pthread_mutex_lock(mutex);
}

static void release(void *mutex) {
    pthread_mutex_unlock(mutex);
}

static void take_part(void *context, Workspace *workspace) {
    Joint *joint = context;
    Findings findings = joint->asked;
    workspace->race = &joint->race;
    Engine *engine = workspace_begin(workspace, joint->duration_ms);
    engine->team = &joint->team;
    investigate(engine, joint->board, &findings);
    if (!atomic_exchange(&joint->race.over, true))
        *joint->findings = findings;
    workspace_end(workspace);
}

void investigate_together(int threads, int megabytes, double duration_ms, const Board *board,
                          Findings *findings) {
    Joint joint = {board, duration_ms, *findings, .findings = findings};
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    size_t bytes = (size_t)megabytes << 20;
    void *shared = memory_take(bytes, "the search");
    team_init(&joint.team, (Lock){acquire, release, &mutex}, shared, bytes);
    workers_finish(workers_start(threads, megabytes, take_part, &joint));
    findings->nodes = joint.race.nodes;
    pthread_mutex_destroy(&mutex);
    free(shared);
}
