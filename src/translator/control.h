// Blocks and branches. A block is a statement labelled by its depth: b1, b2 and so on.
#ifndef TTT_TRANSLATOR_CONTROL_H
#define TTT_TRANSLATOR_CONTROL_H

#include <stdbool.h>

enum { UNREACHABLE, NOP, BLOCK, LOOP, IF, ELSE, END = 0x0b, BR, BR_IF, BR_TABLE, RETURN };

// Opens the outermost block, which is the function's.
void control_begin(int result_type);
bool control_is_over(void);

// False if the opcode is none of those above.
bool translate_control(int opcode);

#endif
