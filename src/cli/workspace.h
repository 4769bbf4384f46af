// The engine as the commands use it: with memory from the heap, and the system's clock.
#ifndef TTT_CLI_WORKSPACE_H
#define TTT_CLI_WORKSPACE_H

#include <stdatomic.h>

#include "cli/options.h"
#include "search/engine.h"

// Searches in several threads, which all stop when one has the answer.
typedef struct {
    atomic_bool over;
    _Atomic uint64_t nodes;
} Race;

typedef struct {
    Engine engine;
    void *memory;
    size_t bytes;
    bool shows_progress;  // on standard error, once a search has run for a second
    const char *activity; // how that line begins
    double began_ms;
    int seconds_shown;
    Race *race;           // or NULL
    uint64_t nodes_added; // to the race's
} Workspace;

// What --memory asks for. Without it, the default, or less with a warning if that cannot be had
// for every thread.
int workspace_megabytes(const Options *options);

// Ends the program if there is no such memory. Pages are touched only as a search needs them.
void workspace_open(Workspace *workspace, int megabytes);
void workspace_close(Workspace *workspace);

// An engine that remembers nothing, so that an answer does not depend on the ones before.
Engine *workspace_begin(Workspace *workspace, double duration_ms);

// Takes the progress line off the screen.
void workspace_end(Workspace *workspace);

#endif
