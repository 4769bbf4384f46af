// Threads that each have a workspace of their own.
#ifndef TTT_CLI_THREADS_WORKERS_H
#define TTT_CLI_THREADS_WORKERS_H

#include <pthread.h>

#include "cli/workspace.h"

typedef void (*Work)(void *context, Workspace *workspace);

typedef struct {
    pthread_t thread;
    Workspace workspace;
    Work work;
    void *context;
} Worker;

typedef struct {
    Worker *all;
    int count;
} Workers;

// Starts them all on the same work, or ends the program. Only the first can show its progress.
Workers workers_start(int count, int megabytes, Work work, void *context);

// Waits until they have all returned.
void workers_finish(Workers workers);

#endif
