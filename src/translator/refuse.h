// How the translator fails.
#ifndef TTT_TRANSLATOR_REFUSE_H
#define TTT_TRANSLATOR_REFUSE_H

// Gives up on the input. The host throws an error that has the reason and the number in it.
#ifdef __wasm__
__attribute__((import_module("env"), import_name("refuse")))
#endif
_Noreturn void
refuse(const char *reason, int number);

#endif
