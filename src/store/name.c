#include "store/name.h"

#include "base/letter_case.h"
#include "base/unicode.h"

void name_set(Name *name, const char *typed) {
    Text text = TEXT_OVER(name->text);
    size_t trimmed_length = 0;
    for (int code; !text.overflowed && (code = unicode_next(&typed));) {
        bool space = unicode_is_space(code), control = unicode_is_control(code);
        if (space && text.length > 0) {
            unicode_add(&text, control ? ' ' : code);
        } else if (!space && !control) {
            unicode_add(&text, code);
            trimmed_length = text.overflowed ? trimmed_length : text.length;
        }
    }
    name->text[trimmed_length] = '\0';
}

bool names_match(const char *a, const char *b) {
    while (*a && *b)
        if (fold_case(unicode_next(&a)) != fold_case(unicode_next(&b)))
            return false;
    return *a == *b;
}
