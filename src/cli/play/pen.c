#include "cli/play/pen.h"

#include <stdio.h>
#include <string.h>

#include "cli/printable.h"
#include "view/naming.h"

const char *const MARK_STYLES[] = {"1;31", "1;36", "1"};
const char *const LINE_STYLES[] = {"1;7;31", "1;7;36", "1;7"};
const char QUIET[] = "2", NOTICE[] = "33", STRONG[] = "1";

void put(Pen *pen, const char *style, const char *words) {
    bool styled = style && pen->screen->colour;
    if (styled)
        text_format(pen->frame, "\033[%sm", style);
    pen->column += printable_add(pen->frame, words, pen->screen->columns - pen->column);
    if (styled)
        text_add(pen->frame, "\033[0m");
}

// Each row is addressed and erased first, so that nothing scrolls and a full row stays whole.
void next_row(Pen *pen) {
    pen->column = pen->row < pen->screen->rows ? 0 : pen->screen->columns;
    if (pen->row < pen->screen->rows)
        text_format(pen->frame, "\033[%d;1H\033[K", ++pen->row);
}

void put_paragraph(Pen *pen, const char *style, const char *words) {
    next_row(pen);
    for (; *words; words += strspn(words, " ")) {
        char word[SENTENCE_BYTES];
        int length = (int)strcspn(words, " ");
        if (pen->column > 0 && pen->column + length > pen->screen->columns)
            next_row(pen);
        snprintf(word, sizeof word, "%.*s ", length, words);
        put(pen, style, word);
        words += length;
    }
}
