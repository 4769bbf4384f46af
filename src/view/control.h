// Sets properties of the page's elements, each found by its `data-bind` name. `Control` in
// web/types.js describes the JSON.
#ifndef TTT_VIEW_CONTROL_H
#define TTT_VIEW_CONTROL_H

#include "base/text.h"

void control_string(Text *json, const char *name, const char *property, const char *value);
void control_number(Text *json, const char *name, const char *property, int value);
void control_flag(Text *json, const char *name, const char *property, bool value);

#endif
