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

Text json_begin_string(Text *json, const char *key) {
    json_raw(json, key, "\"");
    Text contents = text_over(json->bytes + json->length, json->capacity - json->length);
    contents.language = json->language;
    return contents;
}

// A backslash and the byte itself, or a backslash, a "u" and four digits.
static size_t escaped_length(char byte) {
    return (unsigned char)byte < ' ' ? 6 : byte == '"' || byte == '\\' ? 2 : 1;
}

// Escapes in place, from the end backwards, so that no byte is overwritten before it is read.
void json_end_string(Text *json, const Text *contents) {
    size_t length = 0;
    for (size_t i = 0; i < contents->length; i++)
        length += escaped_length(contents->bytes[i]);
    if (contents->overflowed || length >= contents->capacity) {
        json->overflowed = true;
        return;
    }
    json->length += length;
    for (size_t i = contents->length; i-- > 0 && length > i + 1;) {
        char byte = contents->bytes[i];
        char escape[] = {
            '\\', 'u', '0', '0', (char)('0' + (byte >> 4)), "0123456789abcdef"[byte & 15]};
        size_t size = escaped_length(byte);
        if (size < sizeof escape)
            escape[size - 1] = byte;
        length -= size;
        __builtin_memcpy(contents->bytes + length, escape, size);
    }
    text_add_char(json, '"');
}

void json_string(Text *json, const char *key, const char *value) {
    Text contents = json_begin_string(json, key);
    text_add(&contents, value);
    json_end_string(json, &contents);
}

void json_null(Text *json, const char *key) {
    json_raw(json, key, "null");
}

void json_number(Text *json, const char *key, int value) {
    json_raw(json, key, "");
    text_format(json, "%d", value);
}

void json_bool(Text *json, const char *key, bool value) {
    json_raw(json, key, value ? "true" : "false");
}
