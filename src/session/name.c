#include "session/name.h"

#include "base/unicode.h"

enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };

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

void name_show(Text *text, const Name *name) {
    bool isolate = false;
    for (const char *rest = name->text; *rest && !isolate;)
        isolate = unicode_is_right_to_left(unicode_next(&rest));
    if (isolate)
        unicode_add(text, FIRST_STRONG_ISOLATE);
    text_add(text, name->text);
    if (isolate)
        unicode_add(text, POP_ISOLATE);
}
