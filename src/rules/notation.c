#include "rules/notation.h"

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
