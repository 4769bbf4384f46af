#include "notation/variant_word.h"

#include "rules/ultimate.h"
#include "rules/vanishing.h"

const Variant *variant_scan(const char **cursor) {
    return string_skip(cursor, VANISHING.name)  ? &VANISHING
           : string_skip(cursor, ULTIMATE.name) ? &ULTIMATE
                                                : NULL;
}

Rules variant_rules(const Variant *variant) {
    return variant == &ULTIMATE ? ULTIMATE_RULES : VANISHING_RULES;
}
