// Reads the input from start to end: bytes, and WebAssembly's numbers of varying length.
#ifndef TTT_TRANSLATOR_INPUT_H
#define TTT_TRANSLATOR_INPUT_H

#include <stdbool.h>
#include <stdint.h>

void input_open(const uint8_t *bytes, int length);
bool input_is_over(void);

int read_byte(void);
const uint8_t *read_bytes(int count);

// An index, a count or an offset.
int read_unsigned(void);

// A signed number of up to 64 bits. Returns its low half.
int32_t read_signed(int32_t *high);

// Four bytes, the lowest first.
int32_t read_word(void);

#endif
