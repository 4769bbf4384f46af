#include "base/json.h"

void json_raw(Text *json, const char *key, const char *value) {
    if (json->length > 0) {
        char previous = json->bytes[json->length - 1];
        if (previous != '{' && previous != '[')
            text_add_char(json, ',');
    }
    if (key)
        text_format(json, "\"%s\":", key);
    text_add(json, value);
}

void json_open(Text *json, const char *key, char bracket) {
    json_raw(json, key, bracket == '{' ? "{" : "[");
}

void json_close(Text *json, char bracket) {
    text_add_char(json, bracket);
}

void json_string(Text *json, const char *key, const char *value) {
    json_raw(json, key, "\"");
    for (; *value; value++) {
        unsigned char byte = (unsigned char)*value;
        if (byte < ' ')
            text_format(json, "\\u00%d%c", byte / 16, "0123456789abcdef"[byte % 16]);
        else if (byte == '"' || byte == '\\')
            text_format(json, "\\%c", byte);
        else
            text_add_char(json, *value);
    }
    text_add_char(json, '"');
}

void json_number(Text *json, const char *key, int value) {
    json_raw(json, key, "");
    text_format(json, "%d", value);
}

void json_bool(Text *json, const char *key, bool value) {
    json_raw(json, key, value ? "true" : "false");
}
