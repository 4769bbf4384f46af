#include "notation/variant_word.h"

#include "base/unicode.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

static bool skip_word(const char **cursor, const char *word) {
    const char *at = *cursor;
    while (*word)
        if (ascii_lower(*at++) != *word++)
            return false;
    *cursor = at;
    return true;
}

const Variant *variant_scan(const char **cursor) {
    return skip_word(cursor, VANISHING.name)  ? &VANISHING
           : skip_word(cursor, ULTIMATE.name) ? &ULTIMATE
                                              : NULL;
}

Rules variant_rules(const Variant *variant) {
    return variant == &ULTIMATE ? ULTIMATE_RULES : VANISHING_RULES;
}
