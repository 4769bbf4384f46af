// The options panel.
#ifndef TTT_VIEW_OPTIONS_H
#define TTT_VIEW_OPTIONS_H

#include "session/app.h"

enum { PRESETS = 4 };

// One of the ready-made boards, in the order of the page's list.
Rules preset_rules(int index, bool misere);

void options_write(Text *json, const App *app);

#endif
