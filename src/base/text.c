#include "base/text.h"

#include <stdarg.h>

Text text_over(char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (Text){.bytes = buffer, .capacity = capacity};
}

void text_add_char(Text *text, char byte) {
    if (text->length + 1 >= text->capacity) {
        text->overflowed = true;
        return;
    }
    text->bytes[text->length++] = byte;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    for (; *string; string++)
        text_add_char(text, *string);
}

static void add_number(Text *text, int number, int least_digits) {
    char digits[10];
    int count = 0;
    if (number < 0)
        text_add_char(text, '-');
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    for (; rest > 0 || count < least_digits; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0)
        text_add_char(text, digits[--count]);
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            text_add_char(text, *format);
        } else if (*++format == 's') {
            text_add(text, va_arg(values, const char *));
        } else if (*format == 'c') {
            text_add_char(text, (char)va_arg(values, int));
        } else {
            bool padded = *format == '0';
            add_number(text, va_arg(values, int), padded ? 2 : 1);
            format += padded ? 2 : 0;
        }
    }
    va_end(values);
}

bool string_skip(const char **string, const char *prefix) {
    const char *rest = *string;
    for (; *prefix; prefix++)
        if (*rest++ != *prefix)
            return false;
    *string = rest;
    return true;
}

bool string_equal(const char *a, const char *b) {
    for (; *a && *a == *b; a++)
        b++;
    return *a == *b;
}
