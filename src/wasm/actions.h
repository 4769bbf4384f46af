// What the page's controls can ask for, by the names in their `data-action` attributes.
#ifndef TTT_WASM_ACTIONS_H
#define TTT_WASM_ACTIONS_H

#include "session/app.h"

// Returns false if there is no such action. Each uses only the arguments that it needs.
bool action_perform(App *app, const char *name, const char *text, int first, int second);

#endif
