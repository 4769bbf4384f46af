#include "notation/paste/diagram.h"

#include "base/unicode.h"
#include "notation/paste/pasted.h"

static bool add_square(Diagram *diagram, Mark mark, Message *problem) {
    if (diagram->count == MAX_SQUARES)
        return refuse(problem,
                      SENTENCE_WITH("position.too-large", number_argument("most", MAX_SIDE)));
    diagram->marks[diagram->count++] = (uint8_t)mark;
    return true;
}

static bool refuse_character(int code, Message *problem) {
    if (code == REPLACEMENT_CHARACTER)
        return refuse(problem, SENTENCE("position.not-utf8"));
    if (unicode_is_control(code))
        return refuse(problem, SENTENCE("position.control"));
    return refuse(problem, SENTENCE_WITH("position.character", character_argument(code)));
}

bool diagram_add_character(Diagram *diagram, int code, Message *problem) {
    Glyph glyph = glyph_of(code);
    if (!(glyph & SQUARE_GLYPHS))
        return refuse_character(code, problem);
    Mark mark = glyph == GLYPH_X ? MARK_X : glyph == GLYPH_O ? MARK_O : NO_MARK;
    for (int left = glyph == GLYPH_ELLIPSIS ? 3 : 1; left > 0; left--)
        if (!add_square(diagram, mark, problem))
            return false;
    return true;
}

bool diagram_add_cell(Diagram *diagram, Span cell, Message *problem) {
    int marks = span_count(cell, MARK_GLYPHS);
    Mark mark = marks == 0 ? NO_MARK : span_count(cell, GLYPH_X) ? MARK_X : MARK_O;
    // Dashes can be padding, as in "_X_".
    bool crowded = marks + span_count(cell, GLYPH_DOT | GLYPH_ELLIPSIS) > 1;
    for (int code; (code = span_next(&cell));)
        if (!(glyph_of(code) & (SQUARE_GLYPHS | PADDING_GLYPHS)))
            return refuse_character(code, problem);
    return crowded ? refuse(problem, SENTENCE("position.crowded-cell"))
                   : add_square(diagram, mark, problem);
}

bool diagram_is_label(Span field) {
    field = span_trim(field);
    return span_count(field, SQUARE_GLYPHS) == 0 || span_count(field, GLYPH_OTHER) ||
           *field.start == '0';
}

bool diagram_add_row(Diagram *diagram, Span row, unsigned separators, Message *problem) {
    for (Span cell; span_split(&row, separators, &cell);)
        if (!diagram_add_cell(diagram, cell, problem))
            return false;
    return diagram_end_row(diagram, problem);
}

bool diagram_end_row(Diagram *diagram, Message *problem) {
    int length = diagram->count - diagram->rows * diagram->width;
    if (length == 0)
        return true;
    if (diagram->rows++ == 0)
        diagram->width = length;
    if (length == diagram->width)
        return true;
    return refuse(problem, SENTENCE_WITH("position.uneven", number_argument("row", diagram->rows),
                                         number_argument("count", length),
                                         number_argument("width", diagram->width)));
}
