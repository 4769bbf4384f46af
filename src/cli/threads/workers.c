#include "cli/threads/workers.h"

#include <stdlib.h>
#include <string.h>

#include "cli/memory.h"
#include "cli/report.h"

// Some systems give a new thread less than a search needs.
enum { STACK_BYTES = 2 << 20 };

static void *run(void *context) {
    Worker *worker = context;
    worker->work(worker->context, &worker->workspace);
    return NULL;
}

Workers workers_start(int count, int megabytes, Work work, void *context) {
    Workers workers = {memory_take(count * sizeof(Worker), "the threads"), count};
    for (int i = 0; i < count; i++) {
        workers.all[i] = (Worker){.work = work, .context = context};
        workspace_open(&workers.all[i].workspace, megabytes);
        workers.all[i].workspace.shows_progress &= i == 0;
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i < count; i++) {
        int error = pthread_create(&workers.all[i].thread, &attributes, run, &workers.all[i]);
        if (error)
            exit((int)report(EXIT_SYSTEM, "cannot start %d threads: %s", count, strerror(error)));
    }
    pthread_attr_destroy(&attributes);
    return workers;
}

void workers_finish(Workers workers) {
    for (int i = 0; i < workers.count; i++) {
        pthread_join(workers.all[i].thread, NULL);
        workspace_close(&workers.all[i].workspace);
    }
    free(workers.all);
}
