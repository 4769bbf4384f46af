// Turns a valid WebAssembly module into a script that defines `scriptCore(imports)`, which returns
// the exports. It serves what clang and Binaryen make of our C, and refuses anything else. Only
// `unreachable` traps: what C leaves undefined, such as a division by zero, goes unchecked.
#ifndef TTT_TRANSLATOR_SECTIONS_H
#define TTT_TRANSLATOR_SECTIONS_H

void translate_sections(void);

#endif
