// The types of values and of functions.
#ifndef TTT_TRANSLATOR_SIGNATURES_H
#define TTT_TRANSLATOR_SIGNATURES_H

#include <stdint.h>

enum { TYPE_NONE = 0x40, TYPE_F64 = 0x7c, TYPE_F32, TYPE_I64, TYPE_I32 };

typedef struct {
    const uint8_t *parameters;
    int parameter_count, parameter_words;
    int result;
} Signature;

// How many words a value of this type takes: 0, 1 or 2.
int width_of(int type);

void signatures_reset(void);

// Reads an entry of the type section.
void read_signature(void);

// Reads the index of a signature.
const Signature *read_signature_index(void);

// Gives the next function this signature, and returns the function's index.
int declare_function(const Signature *signature);
const Signature *signature_of(int function);

#endif
