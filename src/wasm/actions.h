// What the page's controls can ask for, by the names in their `data-action` attributes.
#ifndef TTT_WASM_ACTIONS_H
#define TTT_WASM_ACTIONS_H

#include "session/app.h"

// Each action uses only the arguments that it needs.
typedef struct {
    const char *name;
    const char *text;
    int first, second;
} Action;

// Returns false if there is no such action.
bool action_perform(App *app, const Action *action);

#endif
