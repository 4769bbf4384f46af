// What is so, for the page to show. `View` and `Constants` in web/core/types.js describe the JSON.
#ifndef TTT_VIEW_PAGE_H
#define TTT_VIEW_PAGE_H

#include "app/app.h"

void view_page(Text *json, const App *app);

// The values that the core and the script must agree on, and that never change.
void view_constants(Text *json);

#endif
