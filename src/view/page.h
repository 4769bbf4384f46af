// All that the page shows outside the canvas. `View` in web/types.js describes the JSON.
#ifndef TTT_VIEW_PAGE_H
#define TTT_VIEW_PAGE_H

#include "session/app.h"

void page_write(Text *json, const App *app);

#endif
