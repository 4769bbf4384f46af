#include "notation/glyph.h"

#include "base/numbers.h"
#include "base/unicode.h"

static const struct {
    Glyph glyph;
    const char *characters;
} SPELLINGS[] = {
    {GLYPH_X, "x×✕✖✗✘❌"},
    {GLYPH_O, "o0○◯〇⭕"},
    {GLYPH_DOT, ".b·⬜"},
    {GLYPH_DASH, "-_"},
    {GLYPH_ELLIPSIS, "…"},
    {GLYPH_SLASH, "/"},
    {GLYPH_BAR, "|│┃║"},
    {GLYPH_COMMA, ",;"},
    {GLYPH_TAB, "\t"},
    {GLYPH_STROKE, "=─━═"},
    {GLYPH_CORNER, "+"},
    {GLYPH_DECORATION, "[]()*"},
};

Glyph glyph_of(int code) {
    enum { FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257f, EMOJI_STYLE = 0xfe0f, BYTE_ORDER_MARK = 0xfeff };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        for (const char *at = SPELLINGS[i].characters; *at;)
            if (unicode_next(&at) == ascii_lower(code))
                return SPELLINGS[i].glyph;
    if (unicode_is_quote(code) || code == EMOJI_STYLE || code == BYTE_ORDER_MARK)
        return GLYPH_DECORATION;
    if (code >= FIRST_BOX_DRAWING && code <= LAST_BOX_DRAWING)
        return GLYPH_CORNER;
    return unicode_is_space(code) ? GLYPH_SPACE : unicode_is_dash(code) ? GLYPH_STROKE : GLYPH_OTHER;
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
