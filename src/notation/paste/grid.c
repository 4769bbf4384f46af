#include "notation/paste/grid.h"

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
        else if (!(glyph_of(code) & (PADDING_GLYPHS | GLYPH_BAR)))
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

// Dashes are empty squares if they stand beside marks, or if the grid has nothing else.
static bool dashes_are_squares(const DiagramLines *lines) {
    bool only_dashes = true;
    for (int i = 0; i < lines->count; i++) {
        if (span_count(lines->at[i], MARK_GLYPHS) && span_count(lines->at[i], GLYPH_DASH))
            return true;
        only_dashes &= grid_may_divide(lines->at[i]);
    }
    return only_dashes;
}

static bool begins_with(Span span, unsigned glyphs) {
    return glyph_of(span_next(&span)) & glyphs;
}

// "-|-|-" is a row of empty squares or a divider. As a divider it stands between all the rows.
static bool dividers_alternate(const DiagramLines *lines) {
    for (int i = 0; i < lines->count; i++)
        if (grid_may_divide(lines->at[i]) != (i % 2 == 1))
            return false;
    return lines->count >= 2 * MIN_SIDE - 1;
}

static bool is_divider(const DiagramLines *lines, int index) {
    Span line = lines->at[index];
    int bars = span_count(line, GLYPH_BAR);
    if (!grid_may_divide(line))
        return false;
    if (bars == 0 || span_count(line, GLYPH_STROKE | GLYPH_CORNER))
        return true;
    bool long_dashes = span_count(line, GLYPH_DASH) > bars + 1;
    bool under_markdown_header = index <= 1 && begins_with(line, GLYPH_BAR);
    return (long_dashes || under_markdown_header || dividers_alternate(lines)) &&
           !dashes_are_squares(lines);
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

// The lines that hold squares, in the bands that the dividers make of them.
typedef struct {
    DiagramLines rows;
    int heights[MAX_DIAGRAM_LINES];
    int count;
    Span divider; // any one of them, or empty
} Bands;

static Bands find_bands(const DiagramLines *lines) {
    Bands bands = {.divider = span_of("")};
    bool divided = true;
    for (int i = 0; i < lines->count; i++) {
        if (is_divider(lines, i)) {
            bands.divider = lines->at[i];
            divided = true;
        } else if (span_count(lines->at[i], ~PADDING_GLYPHS)) {
            bands.count += divided;
            bands.heights[bands.count - 1]++;
            bands.rows.at[bands.rows.count++] = lines->at[i];
            divided = false;
        }
    }
    return bands;
}

// Tall cells are padded with lines of bars alone. Fails where two grids have run together.
static bool keep_one_row_a_band(Bands *bands) {
    const Span *line = bands->rows.at;
    for (int band = 0; band < bands->count; band++) {
        Span row = *line;
        int filled = 0;
        for (int i = 0; i < bands->heights[band]; i++, line++)
            if (span_count(*line, ~(PADDING_GLYPHS | GLYPH_BAR))) {
                row = *line;
                filled++;
            }
        if (filled > 1 || (bands->heights[band] == 1) != (bands->heights[0] == 1))
            return false;
        bands->rows.at[band] = row;
    }
    bands->rows.count = bands->count;
    return true;
}

// A Markdown table needs a header, so people leave an empty one above a square board.
static bool has_empty_header(const Bands *bands) {
    Span header = bands->rows.at[0];
    return bands->count == 2 && bands->heights[0] == 1 &&
           !span_count(header, ~(PADDING_GLYPHS | GLYPH_BAR)) &&
           span_count(header, GLYPH_BAR) == bands->heights[1] + 1;
}

bool grid_parse(const DiagramLines *lines, Diagram *diagram, Message *problem) {
    Bands bands = find_bands(lines);
    if (bands.count >= MIN_SIDE && !keep_one_row_a_band(&bands))
        return refuse(problem, SENTENCE("position.undivided"));
    Frame frame = find_frame(&bands.rows, bands.divider);
    if (frame == UNCLEAR)
        return refuse(problem, SENTENCE("position.unclear-frame"));
    for (int i = has_empty_header(&bands) ? 1 : 0; i < bands.rows.count; i++) {
        Span row = bands.rows.at[i];
        if (frame == FRAMED)
            strip_frame(&row);
        if (!diagram_add_row(diagram, row, GLYPH_BAR, problem))
            return false;
    }
    return true;
}
