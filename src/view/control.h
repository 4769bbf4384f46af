// Sets properties of the page's elements, each found by its `data-bind` name. `Control` in
// web/types.js describes the JSON.
#ifndef TTT_VIEW_CONTROL_H
#define TTT_VIEW_CONTROL_H

#include "base/text.h"

void control_string(Text *json, const char *name, const char *property, const char *value);
void control_number(Text *json, const char *name, const char *property, int value);
void control_flag(Text *json, const char *name, const char *property, bool value);

void control_text(Text *json, const char *name, const char *text);

// A button that is not enabled keeps the focus, so that a repeated key press does no harm.
void control_enabled(Text *json, const char *name, bool enabled);

// Fills a list. Each row has a look, which is its class, and a text for each of its cells.
void rows_open(Text *json, const char *name);
void row_open(Text *json, const char *look);
void row_text(Text *json, const char *text);
void row_number(Text *json, int number);
void row_close(Text *json);
void rows_close(Text *json);

#endif
