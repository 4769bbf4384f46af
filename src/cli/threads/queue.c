#include "cli/threads/queue.h"

#include <stdlib.h>

#include "cli/memory.h"
#include "cli/threads/workers.h"

// So many positions can be answered while an earlier one is still being searched.
enum { SLOTS = 512 };

typedef struct {
    Question question;
    Findings findings;
    bool found;
} Slot;

typedef struct {
    const Options *options;
    Steps steps;
    pthread_mutex_t mutex;
    pthread_cond_t has_work, has_room;
    uint64_t added, begun, printed; // counts of positions, which use the slots in a circle
    bool closed;
    Slot slots[SLOTS];
} Queue;

static void print_what_is_due(Queue *queue) {
    for (Slot *slot; (slot = &queue->slots[queue->printed % SLOTS])->found; queue->printed++) {
        queue->steps.print(&slot->question, &slot->findings);
        slot->found = false;
    }
    flush_output();
    if (queue->added - queue->printed <= SLOTS / 2)
        pthread_cond_signal(&queue->has_room);
}

static void serve(void *context, Workspace *workspace) {
    Queue *queue = context;
    // The other threads' answers would be written into the line of progress.
    workspace->shows_progress = false;
    pthread_mutex_lock(&queue->mutex);
    while (queue->begun < queue->added || !queue->closed) {
        if (queue->begun == queue->added) {
            pthread_cond_wait(&queue->has_work, &queue->mutex);
            continue;
        }
        Slot *slot = &queue->slots[queue->begun++ % SLOTS];
        pthread_mutex_unlock(&queue->mutex);
        slot->question.workspace = workspace;
        queue->steps.find(&slot->question, &slot->findings);
        pthread_mutex_lock(&queue->mutex);
        slot->found = true;
        print_what_is_due(queue);
    }
    pthread_mutex_unlock(&queue->mutex);
}

static bool add(void *context, const Board *board, Text *problem) {
    (void)problem;
    Queue *queue = context;
    pthread_mutex_lock(&queue->mutex);
    while (queue->added - queue->printed == SLOTS)
        pthread_cond_wait(&queue->has_room, &queue->mutex);
    queue->slots[queue->added++ % SLOTS].question =
        (Question){.options = queue->options, .batch = true, .board = *board};
    pthread_cond_signal(&queue->has_work);
    pthread_mutex_unlock(&queue->mutex);
    return true;
}

Exit answer_in_order(const Options *options, Steps steps) {
    Queue *queue = memory_take(sizeof *queue, "the threads");
    queue->options = options;
    queue->steps = steps;
    pthread_mutex_init(&queue->mutex, NULL);
    pthread_cond_init(&queue->has_work, NULL);
    pthread_cond_init(&queue->has_room, NULL);
    Workers workers = workers_start(options->threads, workspace_megabytes(options), serve, queue);
    Exit status = for_each_position(options, add, queue);

    pthread_mutex_lock(&queue->mutex);
    queue->closed = true;
    pthread_cond_broadcast(&queue->has_work);
    pthread_mutex_unlock(&queue->mutex);
    workers_finish(workers);
    pthread_cond_destroy(&queue->has_room);
    pthread_cond_destroy(&queue->has_work);
    pthread_mutex_destroy(&queue->mutex);
    free(queue);
    return status;
}
