#include "notation/squares.h"

#include "base/numbers.h"
#include "base/unicode.h"

const char *mark_name(Mark mark) {
    return mark == MARK_X ? "X" : mark == MARK_O ? "O" : "";
}

const char *mark_symbol(Mark mark) {
    return mark == MARK_X ? "x" : mark == MARK_O ? "o" : ".";
}

SquareName square_name(const Rules *rules, int square) {
    SquareName name;
    Text text = TEXT_OVER(name.text);
    text_format(&text, "%c%d", 'a' + square % rules->width, square / rules->width + 1);
    return name;
}

bool square_scan(const char **cursor, int *x, int *y) {
    int letter = ascii_lower(**cursor);
    if (letter < 'a' || letter > 'z')
        return false;
    const char *at = *cursor + 1;
    if (!number_scan(&at, 999, y))
        return false;
    *x = letter - 'a';
    --*y;
    *cursor = at;
    return true;
}

bool size_scan(const char **cursor, Rules *rules) {
    const char *at = *cursor;
    if (!number_scan(&at, 9999, &rules->width))
        return false;
    int times = ascii_lower(unicode_next(&at));
    if ((times != 'x' && times != MULTIPLICATION_SIGN) || !number_scan(&at, 9999, &rules->height))
        return false;
    *cursor = at;
    return true;
}

int square_of_digit(const Rules *rules, int digit) {
    return rules_squares(rules) == 9 && digit >= 1 && digit <= 9 ? digit - 1 : NO_SQUARE;
}

int square_parse(const Rules *rules, const char *typed) {
    char word[8];
    Text text = TEXT_OVER(word);
    for (int code; (code = unicode_next(&typed));)
        if (!unicode_is_space(code))
            unicode_add(&text, code);
    if (text.overflowed)
        return NO_SQUARE;
    if (text.length == 1)
        return square_of_digit(rules, word[0] - '0');
    const char *at = word;
    int x, y;
    return square_scan(&at, &x, &y) && !*at && rules_contain(rules, x, y) ? y * rules->width + x
                                                                          : NO_SQUARE;
}
