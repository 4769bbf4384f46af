#include "base/numbers.h"

bool number_scan(const char **cursor, int limit, int *number) {
    const char *at = *cursor;
    for (*number = 0; *at >= '0' && *at <= '9'; at++) {
        int digit = *at - '0';
        if (digit > limit || *number > (limit - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    bool found = at != *cursor;
    *cursor = at;
    return found;
}

bool number_parse(const char *text, int limit, int *number) {
    return number_scan(&text, limit, number) && !*text;
}
