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

// Writes `value` as it stands, so it must be JSON already.
void json_raw(Text *json, const char *key, const char *value);

#endif
