// What each character means in a position, and stretches of such characters.
#ifndef TTT_NOTATION_PASTE_GLYPH_H
#define TTT_NOTATION_PASTE_GLYPH_H

#include <stdbool.h>

// One bit each, so that they join into sets.
typedef enum {
    GLYPH_X = 1 << 0,
    GLYPH_O = 1 << 1,
    GLYPH_DOT = 1 << 2,      // an empty square, and nothing else
    GLYPH_DASH = 1 << 3,     // an empty square, or part of a line between rows
    GLYPH_ELLIPSIS = 1 << 4, // what phones make of three dots
    GLYPH_SLASH = 1 << 5,
    GLYPH_BAR = 1 << 6,
    GLYPH_COMMA = 1 << 7, // or a semicolon
    GLYPH_TAB = 1 << 8,
    GLYPH_SPACE = 1 << 9,
    GLYPH_STROKE = 1 << 10,     // of a line between rows, and never a square
    GLYPH_CORNER = 1 << 11,     // where a grid's lines meet
    GLYPH_DECORATION = 1 << 12, // quotation marks, and what the terminal puts around a mark
    GLYPH_OTHER = 1 << 13,

    MARK_GLYPHS = GLYPH_X | GLYPH_O,
    EMPTY_GLYPHS = GLYPH_DOT | GLYPH_DASH | GLYPH_ELLIPSIS,
    SQUARE_GLYPHS = MARK_GLYPHS | EMPTY_GLYPHS,
    PADDING_GLYPHS = GLYPH_TAB | GLYPH_SPACE | GLYPH_DECORATION,
} Glyph;

Glyph glyph_of(int code);

// A part of a text, which begins and ends between characters. `start` is NULL once it is used up.
typedef struct {
    const char *start, *end;
} Span;

Span span_of(const char *text);

// Takes the first character off the span. Gives 0 at its end.
int span_next(Span *span);

// How many of its characters belong to the set of glyphs.
int span_count(Span span, unsigned glyphs);

// Takes off the part before the next separator, which may be empty. Returns false after the last.
bool span_split(Span *rest, unsigned separators, Span *part);

// The same for lines, which end with LF, CRLF or CR.
bool span_split_line(Span *rest, Span *line);

// Without the padding at either end.
Span span_trim(Span span);

#endif
