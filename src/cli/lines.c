#include "cli/lines.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

// A spreadsheet saves a blank row as separators alone.
static bool is_blank(const char *text) {
    for (int code; (code = unicode_next(&text));)
        if (!unicode_is_space(code) && code != ',' && code != ';')
            return false;
    return true;
}

static bool read_any_line(InputLine *line) {
    size_t length = 0;
    int byte = getchar_unlocked();
    if (line->after_return && byte == '\n')
        byte = getchar_unlocked();
    line->too_long = false;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar_unlocked()) {
        // NUL would hide the rest of the line. Its stand-in is refused as a control character.
        if (length < MAX_LINE_BYTES)
            line->text[length++] = (char)(byte ? byte : 1);
        else
            line->too_long = true;
    }
    if (ferror(stdin))
        exit((int)report(EXIT_SYSTEM, "cannot read: %s", strerror(errno)));
    line->text[length] = '\0';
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

bool is_batch(const char *operand) {
    return operand && strcmp(operand, "-") == 0;
}

Exit for_each_input(const char *operand, InputHandler handle, void *context) {
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    if (!is_batch(operand))
        return handle(context, operand, &problem) ? EXIT_OK : report(EXIT_BAD_INPUT, "%s", cause);
    Exit status = EXIT_OK;
    for (InputLine line = {0}; read_line(&line); flush_output()) {
        problem = TEXT_OVER(cause);
        if (line.too_long)
            text_format(&problem, "longer than %d bytes", MAX_LINE_BYTES);
        if (line.too_long || !handle(context, line.text, &problem))
            status = report(EXIT_BAD_INPUT, "line %ld: %s", line.number, cause);
    }
    return status;
}
