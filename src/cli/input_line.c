#include "cli/input_line.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/report.h"

bool is_blank(const char *text) {
    for (int code; (code = unicode_next(&text));)
        if (!unicode_is_space(code) && code != ',' && code != ';' && code != '"')
            return false;
    return true;
}

bool read_any_line(InputLine *line) {
    size_t length = 0, nuls = 0;
    int byte = getchar_unlocked();
    if (line->after_return && byte == '\n')
        byte = getchar_unlocked();
    line->too_long = false;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar_unlocked()) {
        nuls += byte == 0;
        // NUL would hide the rest of the line. Its stand-in is refused as a control character.
        if (length < MAX_LINE_BYTES)
            line->text[length++] = (char)(byte ? byte : 1);
        else
            line->too_long = true;
    }
    if (ferror(stdin))
        exit((int)report(EXIT_SYSTEM, "cannot read: %s", strerror(errno)));
    line->text[length] = '\0';
    line->utf16 =
        unicode_has_utf16_mark(line->text) || (nuls > 1 && 2 * nuls + 1 >= length && nuls < length);
    line->after_return = byte == '\r';
    line->number++;
    return byte != EOF || length > 0;
}

bool read_line(InputLine *line) {
    while (read_any_line(line))
        if (line->too_long || !is_blank(line->text))
            return true;
    return false;
}
