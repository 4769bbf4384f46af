// What web/core/translator.js calls.
#ifndef TTT_TRANSLATOR_EXPORTS_H
#define TTT_TRANSLATOR_EXPORTS_H

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name)
#endif

// Where the host is to put this many bytes of input.
EXPORT("input") uint8_t *export_input(int length);

// Each of these turns the input into the output, and returns the output's length.
EXPORT("inflate") int export_inflate(void);
EXPORT("translate") int export_translate(void);

EXPORT("output") uint8_t *export_output(void);

#endif
