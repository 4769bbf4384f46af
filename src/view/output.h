// Words and marks as values in the view's JSON.
#ifndef TTT_VIEW_OUTPUT_H
#define TTT_VIEW_OUTPUT_H

#include "base/json.h"
#include "rules/board.h"
#include "words/words.h"

void json_words(Text *json, const char *key, Message message);

// One of a list's options.
void json_choice(Text *json, const char *value, Message title);

// "x", "o", or null for NO_MARK.
void json_mark(Text *json, const char *key, Mark mark);

// null for NO_SQUARE.
void json_square(Text *json, const char *key, int square);

// A string that `write(Text *, ...)` fills in.
#define JSON_WRITTEN(json, key, write, ...)                                                        \
    do {                                                                                           \
        Text contents_ = json_begin_string(json, key);                                             \
        write(&contents_, __VA_ARGS__);                                                            \
        json_end_string(json, &contents_);                                                         \
    } while (0)

#endif
