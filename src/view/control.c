#include "view/control.h"

#include "view/json.h"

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
    char digits[12];
    Text text = TEXT_OVER(digits);
    text_format(&text, "%d", value);
    control_string(json, name, property, digits);
}

void control_flag(Text *json, const char *name, const char *property, bool value) {
    open_control(json, name, property);
    json_bool(json, NULL, value);
    json_close(json, ']');
}
