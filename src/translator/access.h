// Loads and stores. As in wasm2js, an instruction's word on its alignment is trusted, and an
// address is not checked.
#ifndef TTT_TRANSLATOR_ACCESS_H
#define TTT_TRANSLATOR_ACCESS_H

enum { FIRST_LOAD = 0x28, FIRST_STORE = 0x36, LAST_STORE = 0x3e };

void translate_access(int opcode);

#endif
