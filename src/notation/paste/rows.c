#include "notation/paste/rows.h"

bool rows_parse_joined(Span text, Diagram *diagram, Message *problem) {
    int commas = 0;
    for (int code; (code = span_next(&text));) {
        Glyph glyph = glyph_of(code);
        commas += glyph == GLYPH_COMMA;
        if (glyph & (GLYPH_COMMA | PADDING_GLYPHS))
            continue;
        if (!(glyph & (GLYPH_SLASH | GLYPH_BAR) ? diagram_end_row(diagram, problem)
                                                : diagram_add_character(diagram, code, problem)))
            return false;
        // An empty field before a square would shift it to another place.
        if (glyph & SQUARE_GLYPHS && glyph != GLYPH_ELLIPSIS && commas >= diagram->count)
            return refuse(problem, SENTENCE("position.empty-field"));
    }
    if (!diagram_end_row(diagram, problem))
        return false;
    if (diagram->rows > 1)
        return true;
    if (diagram->count == 0)
        return refuse(problem, SENTENCE("position.empty"));
    diagram->width = diagram->rows = MIN_SIDE;
    return diagram->count == MIN_SIDE * MIN_SIDE ||
           refuse(problem,
                  SENTENCE_WITH("position.not-nine", number_argument("count", diagram->count)));
}

// One bit for each column that has a mark.
static uint64_t marked_columns(Span row) {
    uint64_t columns = 0, bit = 1;
    for (int code; (code = span_next(&row));) {
        Glyph glyph = glyph_of(code);
        columns |= glyph & MARK_GLYPHS ? bit : 0;
        bit <<= glyph != GLYPH_DECORATION;
    }
    return columns;
}

// Spaces are empty squares, unless another character stands for those or the marks fill the board.
static bool spaces_are_squares(const DiagramLines *rows) {
    bool full = span_count(rows->at[0], MARK_GLYPHS) >= MIN_SIDE;
    for (int i = 0; i < rows->count; i++) {
        if (span_count(rows->at[i], EMPTY_GLYPHS))
            return false;
        full &= marked_columns(rows->at[i]) == marked_columns(rows->at[0]);
    }
    return !full;
}

// "X O X" over "O   X" could be three squares wide or five.
static bool may_be_spaced_out(const Diagram *diagram) {
    if (diagram->width < 2 * diagram->rows - 1)
        return false;
    bool used[2] = {false, false};
    for (int square = 0; square < diagram->count; square++)
        used[square % diagram->width % 2] |= diagram->marks[square] != NO_MARK;
    return !used[0] || !used[1];
}

bool rows_parse(const DiagramLines *rows, Diagram *diagram, Message *problem) {
    bool spaces = spaces_are_squares(rows);
    for (int i = 0; i < rows->count; i++) {
        Span row = rows->at[i];
        for (int code; (code = span_next(&row));) {
            if (spaces && glyph_of(code) == GLYPH_SPACE)
                code = '.';
            if (!(glyph_of(code) & PADDING_GLYPHS) &&
                !diagram_add_character(diagram, code, problem))
                return false;
        }
        if (!diagram_end_row(diagram, problem))
            return false;
    }
    if (spaces && may_be_spaced_out(diagram))
        return refuse(problem, SENTENCE("position.unclear-spaces"));
    return true;
}
