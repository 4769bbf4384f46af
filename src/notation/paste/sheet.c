#include "notation/paste/sheet.h"

enum { ROW_SQUARES = MIN_SIDE * MIN_SIDE };

// Commas separate the fields if the line has any, and tabs are then only padding.
static Glyph separator_of(Span line) {
    return span_count(line, GLYPH_COMMA) ? GLYPH_COMMA : GLYPH_TAB;
}

bool sheet_is_wide(Span line) {
    return span_count(line, separator_of(line)) + 1 >= ROW_SQUARES;
}

bool sheet_is_short_row(Span line) {
    return !sheet_is_wide(line) && span_count(line, GLYPH_COMMA | GLYPH_TAB) &&
           span_count(line, SQUARE_GLYPHS) && !span_count(line, GLYPH_OTHER);
}

bool sheet_is_heading(Span line) {
    int fields = 0, names = 0;
    Glyph separator = separator_of(line);
    for (Span field; fields < ROW_SQUARES && span_split(&line, separator, &field); fields++)
        names += span_count(field, GLYPH_OTHER) > 0;
    return 2 * names > fields;
}

// Whether so many fields could be the squares of a board beyond 3 x 3, with or without a label.
static bool fits_larger_board(int fields) {
    for (int side = MIN_SIDE + 1; side <= MAX_SIDE; side++)
        if (fields == side * side || fields == side * side + 1)
            return true;
    return false;
}

static bool read_single_row(Span row, Diagram *diagram, Message *problem) {
    Glyph separator = separator_of(row);
    int fields = span_count(row, separator) + 1;
    bool fits = fields >= ROW_SQUARES && !fits_larger_board(fields);
    Span field;
    for (int i = 0; fits && span_split(&row, separator, &field); i++)
        if (i >= ROW_SQUARES)
            fits = diagram_is_label(field);
        else if (!diagram_add_cell(diagram, field, problem))
            return false;
    diagram->width = diagram->rows = MIN_SIDE;
    return fits || refuse(problem, SENTENCE_WITH("position.not-nine-fields",
                                                 number_argument("count", fields)));
}

bool sheet_parse(const DiagramLines *lines, Diagram *diagram, Message *problem) {
    DiagramLines rows = {0};
    int filled = 0;
    Span last_filled = lines->at[0];
    for (int i = 0; i < lines->count; i++) {
        Span line = lines->at[i];
        if (filled == 0 && i + 1 < lines->count && sheet_is_heading(line)) {
            rows.count = 0;
        } else if (span_count(line, ~(GLYPH_SPACE | GLYPH_DECORATION))) {
            rows.at[rows.count++] = line;
            bool is_filled = span_count(line, ~(PADDING_GLYPHS | GLYPH_COMMA));
            filled += is_filled;
            last_filled = is_filled || filled == 0 ? line : last_filled;
        }
    }
    // Empty rows around a row of nine fields are ignored, unless together they make a square board.
    bool wide = sheet_is_wide(last_filled);
    if (rows.count <= 1 || (wide && filled == 1 && rows.count < ROW_SQUARES))
        return read_single_row(last_filled, diagram, problem);
    if (wide &&
        (rows.count < ROW_SQUARES || rows.count > MAX_SIDE || span_count(last_filled, GLYPH_OTHER)))
        return refuse(problem, SENTENCE("position.several"));
    for (int i = 0; i < rows.count; i++)
        if (!diagram_add_row(diagram, rows.at[i], separator_of(rows.at[i]), problem))
            return false;
    return true;
}
