// Keeps a window and the stored save in step. Other windows write to the same save, so a window
// always reads it first, and changes only what it has changed itself.
//
// `stored` is the save's text as the host finds it, and `scratch` is room to read it into.
#ifndef TTT_SESSION_KEEPING_H
#define TTT_SESSION_KEEPING_H

#include "session/app.h"
#include "session/save.h"

// At start-up: takes over whatever is stored.
void app_restore(App *app, const char *stored, Save *scratch);

// After another window has saved: takes over its scores, and leaves the games alone.
void app_merge_scores(App *app, const char *stored, Save *scratch);

bool app_wants_saving(const App *app);

// Writes the save that should replace the stored one. Returns false, and writes nothing, if the
// stored one cannot be read: the host must then set it aside first.
bool app_save(App *app, const char *stored, Save *scratch, Text *output);

// The host's reports. A running clock is saved only when the page is left.
void app_saved(App *app);
void app_storage_failed(App *app);
void app_set_aside(App *app, const char *stored, Save *scratch);
void app_leaving(App *app);

#endif
