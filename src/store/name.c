#include "store/name.h"

#include "base/letter_case.h"
#include "base/random.h"
#include "base/unicode.h"

void name_set(Name *name, const char *typed) {
    Text text = TEXT_OVER(name->text);
    size_t trimmed_length = 0;
    bool visible = false;
    for (int code; !text.overflowed && (code = unicode_next(&typed));) {
        bool space = unicode_is_space(code), control = unicode_is_control(code);
        if (space && text.length > 0) {
            unicode_add(&text, control ? ' ' : code);
        } else if (!space && !control) {
            unicode_add(&text, code);
            visible |= !unicode_is_invisible(code);
            trimmed_length = text.overflowed ? trimmed_length : text.length;
        }
    }
    name->text[visible ? trimmed_length : 0] = '\0';
}

uint64_t name_hash(const char *name) {
    uint64_t hash = 0;
    for (int code; (code = unicode_next(&name));)
        if (!unicode_is_invisible(code))
            hash = scramble(hash + (uint64_t)fold_case(code));
    return hash;
}
