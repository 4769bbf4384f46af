#include "view/control.h"

#include "base/json.h"

static void open_control(Text *json, const char *name, const char *property) {
    json_open(json, NULL, '[');
    json_string(json, NULL, name);
    json_string(json, NULL, property);
}

void control_string(Text *json, const char *name, const char *property, const char *value) {
    open_control(json, name, property);
    json_string(json, NULL, value);
    json_close(json, ']');
}

void control_number(Text *json, const char *name, const char *property, int value) {
    open_control(json, name, property);
    row_number(json, value);
    json_close(json, ']');
}

void control_flag(Text *json, const char *name, const char *property, bool value) {
    open_control(json, name, property);
    json_bool(json, NULL, value);
    json_close(json, ']');
}

void control_text(Text *json, const char *name, const char *text) {
    control_string(json, name, "textContent", text);
}

void control_enabled(Text *json, const char *name, bool enabled) {
    control_flag(json, name, "aria-disabled", !enabled);
}

void rows_open(Text *json, const char *name) {
    open_control(json, name, "rows");
    json_open(json, NULL, '[');
}

void row_open(Text *json, const char *look) {
    json_open(json, NULL, '[');
    row_text(json, look);
}

void row_text(Text *json, const char *text) {
    json_string(json, NULL, text);
}

void row_number(Text *json, int number) {
    json_raw(json, NULL, "");
    text_format(json, "\"%d\"", number);
}

void row_close(Text *json) {
    json_close(json, ']');
}

void rows_close(Text *json) {
    text_add(json, "]]");
}
