#include "cli/printable.h"

#include <langinfo.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/unicode.h"
#include "view/naming.h"

bool locale_is_unicode(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

int printable_add(Text *text, const char *sentence, int columns) {
    enum { ELLIPSIS = 0x2026 };
    // A pipe has no encoding of its own, so names pass through it as they were given.
    bool ascii_only = !locale_is_unicode() && isatty(STDOUT_FILENO);
    int used = 0;
    for (int code; (code = unicode_next(&sentence));) {
        if (unicode_is_control(code))
            continue;
        if (ascii_only && code > '~')
            code = code == ELLIPSIS ? '.' : '?';
        int width = wcwidth((wchar_t)code) < 0 ? 1 : wcwidth((wchar_t)code);
        if (width > columns - used)
            break;
        unicode_add(text, code);
        used += width;
    }
    return used;
}

void print_sentence(const char *sentence) {
    char line[SENTENCE_BYTES];
    Text text = TEXT_OVER(line);
    if (printable_add(&text, sentence, INT_MAX) > 0)
        puts(line);
}
