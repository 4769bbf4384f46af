#include "notation/paste/layout.h"

#include "notation/paste/columns.h"
#include "notation/paste/grid.h"
#include "notation/paste/rows.h"
#include "notation/paste/sheet.h"

// Leaves out empty lines, a code block's fences, and the coordinates around a board.
static bool split_lines(Span text, DiagramLines *lines) {
    bool numbered = false;
    for (Span line; span_split_line(&text, &line);) {
        if (lines->count == MAX_DIAGRAM_LINES)
            return false;
        if (!numbered && grid_names_columns(line) && !span_count(line, GLYPH_TAB)) {
            numbered = true;
            lines->count = 0;
        } else if (span_count(line, ~GLYPH_DECORATION)) {
            lines->at[lines->count++] = numbered ? grid_strip_number(line) : line;
        }
    }
    return true;
}

static bool split_at_slashes(Span line, DiagramLines *rows) {
    rows->count = 0;
    for (Span row; span_split(&line, GLYPH_SLASH, &row);) {
        if (rows->count == MAX_DIAGRAM_LINES)
            return false;
        rows->at[rows->count++] = row;
    }
    return true;
}

static bool has_board_shape(const Diagram *diagram) {
    return diagram->width >= MIN_SIDE && diagram->rows >= MIN_SIDE;
}

// Leaves `text` below the header. The lines above it are a title, unless one is a row of squares.
static bool find_named_columns(Span *text, Span *header) {
    while (span_split_line(text, header)) {
        if (columns_are_named(*header))
            return span_count(*text, GLYPH_COMMA | GLYPH_TAB) > 0;
        if (span_count(*header, SQUARE_GLYPHS) && !span_count(*header, GLYPH_OTHER))
            return false;
    }
    return false;
}

bool layout_parse(const char *input, Diagram *diagram, Message *problem) {
    Span text = span_of(input);
    *diagram = (Diagram){0};
    // This comes first whatever else the text could be, because release 1.0.0 knew no other layout.
    bool joined = rows_parse_joined(text, diagram, problem);
    if (joined && has_board_shape(diagram))
        return true;
    if (!span_count(text, ~(GLYPH_SPACE | GLYPH_DECORATION)))
        return false;
    Span below = text, header;
    if (find_named_columns(&below, &header)) {
        *diagram = (Diagram){0};
        return columns_parse(header, below, diagram, problem);
    }

    bool fields = span_count(text, GLYPH_COMMA) ||
                  (span_count(text, GLYPH_TAB) &&
                   (!span_count(text, EMPTY_GLYPHS) || span_count(text, GLYPH_OTHER)));
    DiagramLines lines = {0};
    if (!split_lines(text, &lines) || (lines.count == 1 && span_count(text, GLYPH_SLASH) &&
                                       !split_at_slashes(lines.at[0], &lines)))
        return refuse(problem, fields ? SENTENCE("position.several")
                                      : SENTENCE_WITH("position.too-large",
                                                      number_argument("most", MAX_SIDE)));
    if (lines.count == 0 || (lines.count == 1 && !fields))
        return joined;
    *diagram = (Diagram){0};
    if (span_count(text, GLYPH_BAR))
        return grid_parse(&lines, diagram, problem);
    return fields ? sheet_parse(&lines, diagram, problem) : rows_parse(&lines, diagram, problem);
}

bool layout_is_likely(const char *text) {
    Span rest = span_of(text), line;
    while (span_split_line(&rest, &line))
        if (sheet_is_wide(line) ||
            span_count(line, GLYPH_OTHER) < span_count(line, SQUARE_GLYPHS | GLYPH_BAR))
            return true;
    return span_count(span_of(text), GLYPH_OTHER) <= 1 && !span_count(span_of(text), GLYPH_SLASH);
}

bool layout_has_sheet_row(const char *text) {
    Span rest = span_of(text), line;
    while (span_split_line(&rest, &line))
        if (sheet_is_wide(line) ? !sheet_is_heading(line) : sheet_is_short_row(line))
            return true;
    return false;
}

bool layout_has_unknown_header(const char *text) {
    Span rest = span_of(text), below = rest, line;
    if (find_named_columns(&below, &line))
        return false;
    for (bool headed = false; span_split_line(&rest, &line);)
        if (sheet_is_wide(line) && sheet_is_heading(line))
            headed = true;
        else if (sheet_is_wide(line) && headed)
            return true;
    return false;
}

bool layout_is_part(const char *text) {
    Span line = span_of(text);
    if (grid_names_columns(line))
        return true;
    Diagram diagram;
    Message problem;
    return !span_count(grid_strip_number(line), GLYPH_OTHER | GLYPH_SLASH) &&
           !sheet_is_wide(line) &&
           !(layout_parse(text, &diagram, &problem) && has_board_shape(&diagram));
}
