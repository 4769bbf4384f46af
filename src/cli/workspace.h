// The engine as the commands use it: with memory from the heap, and the system's clock.
#ifndef TTT_CLI_WORKSPACE_H
#define TTT_CLI_WORKSPACE_H

#include "cli/options.h"
#include "search/engine.h"

typedef struct {
    Engine engine;
    void *memory;
    size_t bytes;
    bool shows_progress;  // on standard error, once a search has run for a second
    const char *activity; // how that line begins
    double began_ms;
    int seconds_shown;
} Workspace;

// What --memory asks for. Without it, the default, or less with a warning if that cannot be had.
int workspace_megabytes(const Options *options);

// Ends the program if there is no such memory. Pages are touched only as a search needs them.
void workspace_open(Workspace *workspace, int megabytes);
void workspace_close(Workspace *workspace);

// An engine that remembers nothing, so that an answer does not depend on the ones before.
Engine *workspace_begin(Workspace *workspace, double duration_ms);

// Takes the progress line off the screen.
void workspace_end(Workspace *workspace);

#endif
