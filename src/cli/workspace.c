#include "cli/workspace.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/memory.h"
#include "cli/report.h"
#include "system/clock.h"

void workspace_open(Workspace *workspace, int megabytes) {
    enum { CACHE_LINE = 64 };
    *workspace =
        (Workspace){.bytes = (size_t)megabytes << 20, .shows_progress = isatty(STDERR_FILENO)};
    workspace->memory =
        memory_is_available(workspace->bytes) ? aligned_alloc(CACHE_LINE, workspace->bytes) : NULL;
    if (!workspace->memory)
        exit((int)report(EXIT_SYSTEM, "cannot get %d MB of memory for the search", megabytes));
    engine_init(&workspace->engine, workspace->memory, workspace->bytes);
}

int workspace_megabytes(const Options *options) {
    int megabytes = options->memory_mb;
    if (options->given & OPTION_MEMORY)
        return megabytes;
    // Threads on one position share one more table.
    uint64_t tables = options->threads + (options->threads > 1);
    while (megabytes > 1 && !memory_is_available(tables * megabytes << 20))
        megabytes /= 2;
    if (megabytes < options->memory_mb)
        report(
            EXIT_OK,
            "memory is short: searching in %d MB, not %d, which may weaken answers on large boards",
            megabytes, options->memory_mb);
    return megabytes;
}

void workspace_close(Workspace *workspace) {
    free(workspace->memory);
}

// Counts the nodes of the whole race, if there is one.
static uint64_t count_nodes(Workspace *workspace) {
    uint64_t own = workspace->engine.budget.nodes, fresh = own - workspace->nodes_added;
    workspace->nodes_added = own;
    return workspace->race ? atomic_fetch_add(&workspace->race->nodes, fresh) + fresh : own;
}

static double read_clock(void *context) {
    Workspace *workspace = context;
    uint64_t nodes = count_nodes(workspace);
    double now_ms = system_now_ms();
    int seconds = (int)((now_ms - workspace->began_ms) / 1000);
    if (workspace->shows_progress && seconds > workspace->seconds_shown) {
        workspace->seconds_shown = seconds;
        fprintf(stderr, "\r%s: %d s, %.1f million positions", workspace->activity, seconds,
                (double)nodes / 1e6);
    }
    return workspace->race && workspace->race->over ? INFINITY : now_ms;
}

Engine *workspace_begin(Workspace *workspace, double duration_ms) {
    engine_forget(&workspace->engine);
    workspace->began_ms = system_now_ms();
    workspace->seconds_shown = 0;
    workspace->activity = "Searching";
    workspace->engine.budget = budget_of((Clock){read_clock, workspace}, duration_ms);
    return &workspace->engine;
}

void workspace_end(Workspace *workspace) {
    count_nodes(workspace);
    workspace->activity = NULL;
    if (workspace->seconds_shown > 0)
        fprintf(stderr, "\r%72s\r", "");
}
