#include "words/language.h"

#include "base/unicode.h"
#include "words/catalogue.h"

enum { ID_BYTES = 64 };

static const char *after_line(const char *at) {
    while (*at && *at++ != '\n') {
    }
    return at;
}

static void read_wording(Language *language, const char *line) {
    char id[ID_BYTES];
    Text text = TEXT_OVER(id);
    for (; *line && *line != '\t'; line++)
        text_add_char(&text, *line);
    int index;
    if (*line && catalogue_find(id, &index) && index < MAX_WORDINGS)
        language->forms[index] = line + 1;
    if (string_equal(id, "language.direction"))
        language->right_to_left = string_skip(&line, "\trtl");
}

bool language_read(Language *language, const char *text) {
    Text copy = TEXT_OVER(language->bytes);
    text_add(&copy, text);
    for (int count = 0; count < 2 * PLURAL_CYCLE; count++)
        if (!ascii_is_digit(language->bytes[count]))
            return false;
    language->right_to_left = false;
    __builtin_memset(language->forms, 0, sizeof language->forms);
    for (const char *line = after_line(language->bytes); *line; line = after_line(line))
        read_wording(language, line);
    return !copy.overflowed;
}

// A sentence with no plural has one form, which serves every count.
const char *language_form(const Language *language, int index, int count) {
    const char *form = index < MAX_WORDINGS ? language->forms[index] : NULL;
    int place = count < 0 ? 0 : count < PLURAL_CYCLE ? count : PLURAL_CYCLE + count % PLURAL_CYCLE;
    int skipped = language->bytes[place] - '0';
    for (const char *at = form; at && *at && *at != '\n' && skipped > 0; at++)
        if (*at == '\t') {
            form = at + 1;
            skipped--;
        }
    return form;
}
