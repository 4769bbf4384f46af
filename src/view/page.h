// All that the page shows outside the canvas. `View` in web/types.js describes the JSON.
#ifndef TTT_VIEW_PAGE_H
#define TTT_VIEW_PAGE_H

#include "session/app.h"

// The longest is a review of 225 moves beside a full score, all with the longest names.
enum { PAGE_VIEW_BYTES = 1 << 20 };

void page_write(Text *json, const App *app);

#endif
