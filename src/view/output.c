#include "view/output.h"

#include "notation/squares.h"

void json_words(Text *json, const char *key, Message message) {
    JSON_WRITTEN(json, key, words_add, message);
}

void json_choice(Text *json, const char *value, Message title) {
    json_open(json, NULL, '{');
    json_string(json, "value", value);
    json_words(json, "title", title);
    json_close(json, '}');
}

void json_mark(Text *json, const char *key, Mark mark) {
    if (mark == NO_MARK)
        json_null(json, key);
    else
        json_string(json, key, mark_symbol(mark));
}

void json_square(Text *json, const char *key, int square) {
    if (square == NO_SQUARE)
        json_null(json, key);
    else
        json_number(json, key, square);
}
