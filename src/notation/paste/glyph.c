#include "notation/paste/glyph.h"

#include "base/numbers.h"
#include "base/unicode.h"

static Glyph ascii_glyph(int code) {
    switch (ascii_lower(code)) {
    case 'x':
        return GLYPH_X;
    case 'o':
    case '0':
        return GLYPH_O;
    case '.':
    case 'b':
        return GLYPH_DOT;
    case '-':
    case '_':
        return GLYPH_DASH;
    case '/':
        return GLYPH_SLASH;
    case '|':
        return GLYPH_BAR;
    case ',':
    case ';':
        return GLYPH_COMMA;
    case '\t':
        return GLYPH_TAB;
    case '=':
        return GLYPH_STROKE;
    case '+':
        return GLYPH_CORNER;
    case '[':
    case ']':
    case '(':
    case ')':
    case '*':
        return GLYPH_DECORATION;
    default:
        return GLYPH_OTHER;
    }
}

static Glyph symbol_glyph(int code) {
    enum { FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257f };
    static const struct {
        Glyph glyph;
        const char *characters;
    } SYMBOLS[] = {
        {GLYPH_X, "×✕✖✗✘❌"},
        {GLYPH_O, "○◯〇⭕"},
        {GLYPH_DOT, "·⬜"},
        {GLYPH_ELLIPSIS, "…"},
        {GLYPH_BAR, "│┃║"},
        {GLYPH_STROKE, "─━═–—"},
        {GLYPH_DECORATION, "\ufe0f\ufeff"}, // what follows an emoji, and the byte order mark
    };
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        for (const char *at = SYMBOLS[i].characters; *at;)
            if (unicode_next(&at) == code)
                return SYMBOLS[i].glyph;
    return code >= FIRST_BOX_DRAWING && code <= LAST_BOX_DRAWING ? GLYPH_CORNER : GLYPH_OTHER;
}

Glyph glyph_of(int code) {
    Glyph glyph = code <= '~' ? ascii_glyph(code) : symbol_glyph(code);
    if (glyph != GLYPH_OTHER)
        return glyph;
    return unicode_is_space(code)   ? GLYPH_SPACE
           : unicode_is_quote(code) ? GLYPH_DECORATION
                                    : GLYPH_OTHER;
}

Span span_of(const char *text) {
    Span span = {text, text};
    while (unicode_next(&span.end))
        continue;
    return span;
}

int span_next(Span *span) {
    return span->start < span->end ? unicode_next(&span->start) : 0;
}

int span_count(Span span, unsigned glyphs) {
    int count = 0;
    for (int code; (code = span_next(&span));)
        count += (glyph_of(code) & glyphs) != 0;
    return count;
}

bool span_split(Span *rest, unsigned separators, Span *part) {
    if (!rest->start)
        return false;
    *part = (Span){rest->start, rest->start};
    for (int code; (code = span_next(rest)); part->end = rest->start)
        if (glyph_of(code) & separators)
            return true;
    rest->start = NULL;
    return true;
}

bool span_split_line(Span *rest, Span *line) {
    if (rest->start == rest->end)
        return false;
    *line = (Span){rest->start, rest->start};
    while (line->end < rest->end && *line->end != '\n' && *line->end != '\r')
        line->end++;
    rest->start = line->end;
    if (rest->start < rest->end && !string_skip(&rest->start, "\r\n"))
        rest->start++;
    return true;
}

Span span_trim(Span span) {
    Span trimmed = {span.start, span.start};
    for (int code; (code = span_next(&span));)
        if (!(glyph_of(code) & PADDING_GLYPHS))
            trimmed.end = span.start;
        else if (trimmed.start == trimmed.end)
            trimmed.start = trimmed.end = span.start;
    return trimmed;
}
