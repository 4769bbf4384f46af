#include "cli/workspace.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"
#include "system/clock.h"

void workspace_open(Workspace *workspace, int megabytes) {
    enum { CACHE_LINE = 64 };
    *workspace =
        (Workspace){.bytes = (size_t)megabytes << 20, .shows_progress = isatty(STDERR_FILENO)};
    workspace->memory = aligned_alloc(CACHE_LINE, workspace->bytes);
    if (!workspace->memory)
        exit((int)report(EXIT_SYSTEM, "cannot get %d MB of memory", megabytes));
    engine_init(&workspace->engine, workspace->memory, workspace->bytes);
}

void workspace_close(Workspace *workspace) {
    free(workspace->memory);
}

static double read_clock(void *context) {
    Workspace *workspace = context;
    double now_ms = system_now_ms();
    int seconds = (int)((now_ms - workspace->began_ms) / 1000);
    if (workspace->shows_progress && seconds > workspace->seconds_shown) {
        workspace->seconds_shown = seconds;
        fprintf(stderr, "\r%s: %d s, %.1f million positions", workspace->activity, seconds,
                (double)workspace->engine.budget.nodes / 1e6);
    }
    return now_ms;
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
    workspace->activity = NULL;
    if (workspace->seconds_shown > 0)
        fprintf(stderr, "\r%72s\r", "");
}
