#include "rules/rules.h"

#include "base/numbers.h"

int rules_default_line(int width, int height) {
    int shorter = lesser(width, height);
    return shorter <= 3 ? 3 : shorter <= 6 ? 4 : 5;
}

int rules_longest_line(int width, int height) {
    return greater(width, height);
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->width == b->width && a->height == b->height && a->line == b->line &&
           a->misere == b->misere;
}

void rules_resize(Rules *rules, int width, int height) {
    bool usual = rules->line == rules_default_line(rules->width, rules->height);
    int line = usual ? rules_default_line(width, height)
                     : lesser(rules->line, rules_longest_line(width, height));
    *rules = (Rules){width, height, line, rules->misere};
}

bool rules_check(const Rules *rules, Text *problem) {
    int width = rules->width, height = rules->height;
    if (lesser(width, height) < MIN_SIDE || greater(width, height) > MAX_SIDE) {
        text_format(problem, "the board is %dx%d, but each side must be from %d to %d", width,
                    height, MIN_SIDE, MAX_SIDE);
        return false;
    }
    int longest = rules_longest_line(width, height);
    if (rules->line < MIN_LINE) {
        text_format(problem, "a line of %d is too short: the least is %d", rules->line, MIN_LINE);
        return false;
    }
    if (rules->line > longest) {
        text_format(problem, "a line of %d does not fit a %dx%d board: the most is %d", rules->line,
                    width, height, longest);
        return false;
    }
    return true;
}
