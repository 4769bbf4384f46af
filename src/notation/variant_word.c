#include "notation/variant_word.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

static const Rules NAMED[] = {
    {3, 3, 3, .variant = &VANISHING},
    {9, 9, 3, .variant = &ULTIMATE},
};

const Variant *variant_scan(const char **cursor) {
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (ascii_skip_word(cursor, NAMED[i].variant->name))
            return NAMED[i].variant;
    return NULL;
}

Rules variant_rules(const Variant *variant) {
    const Rules *rules = NAMED;
    while (rules->variant != variant)
        rules++;
    return *rules;
}

Argument variant_argument(const Variant *variant) {
    static const Message NAMES[] = {{"rules.vanishing"}, {"rules.ultimate"}};
    return phrase_argument("variant", &NAMES[variant == &ULTIMATE]);
}
