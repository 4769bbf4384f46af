#include "rules/rules.h"

#include "base/numbers.h"
#include "rules/variant.h"

int rules_default_line(int width, int height) {
    int shorter = lesser(width, height);
    return shorter <= 3 ? 3 : shorter <= 6 ? 4 : 5;
}

int rules_longest_line(int width, int height) {
    return greater(width, height);
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->width == b->width && a->height == b->height && a->line == b->line &&
           a->misere == b->misere && variant_of(a) == variant_of(b);
}
