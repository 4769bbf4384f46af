#include "base/unicode.h"

static bool within(int code, int first, int last) {
    return code >= first && code <= last;
}

int unicode_next(const char **cursor) {
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    int lead = (unsigned char)**cursor;
    if (lead == 0)
        return 0;
    ++*cursor;
    if (lead < 0x80)
        return lead;
    if (!within(lead, 0xc2, 0xf4))
        return REPLACEMENT_CHARACTER;
    int following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    int code = lead & (0x3f >> following);
    for (int i = 0; i < following; i++, ++*cursor) {
        if ((**cursor & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (**cursor & 0x3f);
    }
    bool valid = within(code, least[following], 0x10ffff) && !within(code, 0xd800, 0xdfff);
    return valid ? code : REPLACEMENT_CHARACTER;
}

void unicode_add(Text *text, int code) {
    static const int lead[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    if (text->length + (size_t)following + 1 >= text->capacity) {
        text->overflowed = true;
        return;
    }
    text_add_char(text, (char)(lead[following] | code >> 6 * following));
    while (following-- > 0)
        text_add_char(text, (char)(0x80 | (code >> 6 * following & 0x3f)));
}

bool unicode_is_space(int code) {
    return code == ' ' || within(code, '\t', '\r') || code == 0x85 || code == 0xa0 ||
           code == 0x1680 || within(code, 0x2000, 0x200b) || within(code, 0x2028, 0x2029) ||
           code == 0x202f || code == 0x205f || code == 0x3000 || code == 0xfeff;
}

bool unicode_is_control(int code) {
    return code < ' ' || within(code, 0x7f, 0x9f) || code == 0x61c ||
           within(code, 0x200e, 0x200f) || within(code, 0x2028, 0x202e) ||
           within(code, 0x2066, 0x2069);
}

bool unicode_is_invisible(int code) {
    return code == 0xad || code == 0x34f || within(code, 0x115f, 0x1160) ||
           within(code, 0x17b4, 0x17b5) || within(code, 0x180b, 0x180f) ||
           within(code, 0x200b, 0x200f) || within(code, 0x2060, 0x206f) || code == 0x2800 ||
           code == 0x3164 || within(code, 0xfe00, 0xfe0f) || code == 0xffa0 ||
           within(code, 0x1bca0, 0x1bca3) || within(code, 0x1d173, 0x1d17a) ||
           within(code, 0xe0000, 0xe0fff);
}

bool unicode_is_right_to_left(int code) {
    return within(code, 0x590, 0x8ff) || within(code, 0xfb1d, 0xfdff) ||
           within(code, 0xfe70, 0xfefc) || within(code, 0x10800, 0x10fff) ||
           within(code, 0x1e800, 0x1efff);
}

bool unicode_is_dash(int code) {
    return code == '-' || within(code, 0x2010, 0x2015) || code == 0x2212;
}

bool unicode_is_quote(int code) {
    return code == '"' || code == '\'' || code == '`' || code == 0xab || code == 0xbb ||
           within(code, 0x2018, 0x201f);
}

bool unicode_has_utf16_mark(const char *text) {
    return string_skip(&text, "\xff\xfe") || string_skip(&text, "\xfe\xff");
}

bool ascii_skip_word(const char **cursor, const char *word) {
    const char *at = *cursor;
    while (*word)
        if (ascii_lower(*at++) != *word++)
            return false;
    *cursor = at;
    return true;
}
