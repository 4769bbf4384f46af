// Builds a string in the caller's buffer. It is always terminated and never overruns.
#ifndef TTT_BASE_TEXT_H
#define TTT_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Language Language; // see words/language.h

typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
    bool overflowed;
    const Language *language; // of the sentences that are added; NULL for English
} Text;

// An empty text in a buffer of at least one byte.
Text text_over(char *buffer, size_t capacity);
#define TEXT_OVER(array) text_over(array, sizeof(array))

void text_add(Text *text, const char *string);
void text_add_char(Text *text, char byte);

// Appends like printf, knowing only %s, %c, %d and %02d.
__attribute__((format(printf, 2, 3))) void text_format(Text *text, const char *format, ...);

// Steps past `prefix` if the string begins with it.
bool string_skip(const char **string, const char *prefix);

bool string_equal(const char *a, const char *b);

#endif
