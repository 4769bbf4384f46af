// Writes JSON. A `key` of NULL writes an array's element, or the outermost value.
#ifndef TTT_BASE_JSON_H
#define TTT_BASE_JSON_H

#include "base/text.h"

// `bracket` is '{' or '['.
void json_open(Text *json, const char *key, char bracket);
void json_close(Text *json, char bracket);
void json_string(Text *json, const char *key, const char *value);
void json_number(Text *json, const char *key, int value);
void json_bool(Text *json, const char *key, bool value);
void json_null(Text *json, const char *key);

// A string that is written straight into the JSON, so that no smaller buffer can cut it.
Text json_begin_string(Text *json, const char *key);
void json_end_string(Text *json, const Text *contents);

// Writes `value` as it stands, so it must be JSON already.
void json_raw(Text *json, const char *key, const char *value);

#endif
