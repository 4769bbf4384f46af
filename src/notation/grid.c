#include "notation/grid.h"

#include "base/unicode.h"

bool grid_may_divide(Span line) {
    enum { DRAWN = GLYPH_DASH | GLYPH_STROKE | GLYPH_CORNER };
    return span_count(line, DRAWN) > 0 &&
           span_count(line, ~(DRAWN | GLYPH_BAR | PADDING_GLYPHS)) == 0;
}

bool grid_names_columns(Span line) {
    int letters = 0;
    for (int code; (code = span_next(&line));)
        if (ascii_lower(code) == 'a' + letters)
            letters++;
        else if (!(glyph_of(code) & PADDING_GLYPHS))
            return false;
    return letters >= MIN_SIDE;
}

Span grid_strip_number(Span line) {
    const char *at = span_trim(line).start;
    if (at == line.end || *at == '0' || !ascii_is_digit(*at))
        return line;
    while (at < line.end && ascii_is_digit(*at))
        at++;
    return (Span){at, line.end};
}

static bool dashes_are_squares(const DiagramLines *lines) {
    for (int i = 0; i < lines->count; i++)
        if (span_count(lines->at[i], MARK_GLYPHS) && span_count(lines->at[i], GLYPH_DASH))
            return true;
    return false;
}

// "-|-|-" is a row of empty squares or a divider. As a divider it stands between all the rows.
static bool dividers_alternate(const DiagramLines *lines) {
    for (int i = 0; i < lines->count; i++)
        if (grid_may_divide(lines->at[i]) != (i % 2 == 1))
            return false;
    return lines->count >= 2 * MIN_SIDE - 1;
}

static bool is_divider(const DiagramLines *lines, Span line) {
    int bars = span_count(line, GLYPH_BAR);
    if (!grid_may_divide(line))
        return false;
    if (bars == 0 || span_count(line, GLYPH_STROKE | GLYPH_CORNER))
        return true;
    bool long_dashes = span_count(line, GLYPH_DASH) > bars + 1;
    return (long_dashes || dividers_alternate(lines)) && !dashes_are_squares(lines);
}

static bool begins_with(Span span, unsigned glyphs) {
    return glyph_of(span_next(&span)) & glyphs;
}

// The row without its outer bars. Returns false if it does not have both.
static bool strip_frame(Span *row) {
    Span rest = span_trim(*row), inside = {0}, cell;
    if (!begins_with(rest, GLYPH_BAR))
        return false;
    span_next(&rest);
    inside.start = rest.start;
    while (span_split(&rest, GLYPH_BAR, &cell) && rest.start)
        inside.end = cell.end;
    if (!inside.end || cell.start != cell.end)
        return false;
    *row = inside;
    return true;
}

typedef enum { UNFRAMED, FRAMED, UNCLEAR } Frame;

// Bars at both ends of every row are a frame, or else the outer columns are empty.
static Frame find_frame(const DiagramLines *rows, Span divider) {
    bool flush = true;
    for (int i = 0; i < rows->count; i++) {
        Span inside = rows->at[i];
        if (!strip_frame(&inside) || span_count(inside, GLYPH_BAR) < MIN_SIDE - 1)
            return UNFRAMED;
        flush &= begins_with(rows->at[i], GLYPH_BAR | GLYPH_DECORATION);
    }
    if (span_count(divider, GLYPH_BAR | GLYPH_CORNER))
        return begins_with(span_trim(divider), GLYPH_BAR | GLYPH_CORNER) ? FRAMED : UNFRAMED;
    return flush ? FRAMED : UNCLEAR;
}

bool grid_parse(const DiagramLines *lines, Diagram *diagram, Message *problem) {
    DiagramLines rows = {0};
    Span divider = span_of("");
    for (int i = 0; i < lines->count; i++)
        if (is_divider(lines, lines->at[i]))
            divider = lines->at[i];
        else if (span_count(lines->at[i], ~PADDING_GLYPHS))
            rows.at[rows.count++] = lines->at[i];

    Frame frame = find_frame(&rows, divider);
    if (frame == UNCLEAR)
        return refuse(problem, SENTENCE("position.unclear-frame"));
    for (int i = 0; i < rows.count; i++) {
        if (frame == FRAMED)
            strip_frame(&rows.at[i]);
        if (!diagram_add_row(diagram, rows.at[i], GLYPH_BAR, problem))
            return false;
    }
    return true;
}
