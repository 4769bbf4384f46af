// Writes the JavaScript, which is all ASCII.
#ifndef TTT_TRANSLATOR_SCRIPT_H
#define TTT_TRANSLATOR_SCRIPT_H

#include <stdint.h>

void script_open(uint8_t *buffer, int capacity);
int script_length(void);

// Writes up to the first # or $, or else all. Returns the place where it stopped.
const char *emit(const char *text);

// Writes the text with the number in place of each #.
void emit_with(const char *text, int number);

// A string literal with one character for each byte.
void emit_string(const uint8_t *bytes, int count);

#endif
