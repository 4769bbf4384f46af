#include "notation/diagram.h"

#include "base/unicode.h"
#include "notation/pasted.h"

static bool add_square(Diagram *diagram, Mark mark, Message *problem) {
    if (diagram->count == MAX_SQUARES)
        return refuse(problem,
                      SENTENCE_WITH("position.too-large", number_argument("most", MAX_SIDE)));
    diagram->marks[diagram->count++] = (uint8_t)mark;
    return true;
}

static bool end_row(Diagram *diagram, Message *problem) {
    int length = diagram->count - diagram->rows * diagram->width;
    if (length == 0)
        return true;
    if (diagram->rows++ == 0)
        diagram->width = length;
    return length == diagram->width ||
           refuse(problem, SENTENCE_WITH("position.uneven", number_argument("row", diagram->rows),
                                         number_argument("count", length),
                                         number_argument("width", diagram->width)));
}

bool diagram_parse(const char *text, Diagram *diagram, Message *problem) {
    *diagram = (Diagram){0};
    int fields = 0;
    for (int code; (code = ascii_lower(unicode_next(&text)));) {
        Mark mark = code == 'x' ? MARK_X : code == 'o' || code == '0' ? MARK_O : NO_MARK;
        if (mark != NO_MARK || code == '.' || code == '-' || code == '_' || code == 'b' ||
            code == 0x2026) {
            for (int i = 0; i < (code == 0x2026 ? 3 : 1); i++)
                if (!add_square(diagram, mark, problem))
                    return false;
            if (fields >= diagram->count)
                return refuse(problem, SENTENCE("position.empty-field"));
        } else if (code == '/' || code == '|') {
            if (!end_row(diagram, problem))
                return false;
        } else if (code == ',' || code == ';') {
            fields++;
        } else if (!unicode_is_space(code) && !unicode_is_quote(code)) {
            return refuse(problem,
                          code == REPLACEMENT_CHARACTER ? SENTENCE("position.not-utf8")
                          : unicode_is_control(code)
                              ? SENTENCE("position.control")
                              : SENTENCE_WITH("position.character", character_argument(code)));
        }
    }
    if (!end_row(diagram, problem))
        return false;
    if (diagram->rows > 1)
        return true;
    if (diagram->count == 0)
        return refuse(problem, SENTENCE("position.empty"));
    diagram->width = diagram->rows = 3;
    return diagram->count == 9 ||
           refuse(problem,
                  SENTENCE_WITH("position.not-nine", number_argument("count", diagram->count)));
}

bool diagram_is_likely(const char *text) {
    int balance = 0;
    for (int code; (code = ascii_lower(unicode_next(&text)));)
        balance += ascii_is_letter(code) && code != 'x' && code != 'o' && code != 'b' ? -1 : 1;
    return balance >= 0;
}
