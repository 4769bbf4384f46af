// The instructions that only turn operands into results, each with its JavaScript.
#ifndef TTT_TRANSLATOR_OPERATORS_H
#define TTT_TRANSLATOR_OPERATORS_H

typedef enum {
    UNKNOWN,
    VALUE,   // gives a number, and changes nothing
    TEST,    // gives a boolean
    AT_ONCE, // gives a number, but changes something, so it cannot wait
    COMMAND, // changes memory, and gives nothing
} OperatorKind;

// In a form, two i64 operands are $0 and $1 (low and high), and $2 and $3. Every i32 and every half
// is signed. The functions that forms call are in runtime.c.
typedef struct {
    OperatorKind kind;
    int operand_words;
    const char *form;
    const char *high_form; // only if the result is an i64
} Operator;

// Opcodes after this prefix are numbered on from 0x100.
enum { OPCODE_PREFIX = 0xfc, PREFIXED = 0x100 };
enum { MEMORY_GROW = 0x40, MEMORY_COPY = PREFIXED + 10, MEMORY_FILL };

// Refuses an opcode that has none.
const Operator *operator_for(int opcode);

#endif
