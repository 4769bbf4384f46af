// JavaScript expressions that have no side effects, kept as trees until a statement needs them.
#ifndef TTT_TRANSLATOR_EXPRESSION_H
#define TTT_TRANSLATOR_EXPRESSION_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_OPERANDS = 4 };

// What an expression's value depends on: one bit for memory and the globals, and the rest shared
// out among the locals.
typedef uint32_t Reads;
enum { READS_STATE = 1 };
#define READS_ANYTHING UINT32_MAX

static inline Reads reads_local(int word) {
    return 2U << (unsigned)word % 31;
}

typedef struct Expression {
    const char *form; // $0 to $3 stand for the operands; in an atom, # stands for the number
    const struct Expression *operands[MOST_OPERANDS];
    int number;
    Reads reads;
    bool is_atom;    // a name or a constant, which costs nothing to repeat
    bool is_boolean; // true or false, where WebAssembly has 1 or 0
} Expression;

// Frees every expression.
void expressions_reset(void);

const Expression *atom(const char *form, int number, Reads reads);
const Expression *constant(int number);
Expression *compound(const char *form, const Expression *const *operands, int count);

// Writes the form with its operands, each in brackets if it needs them.
void emit_form(const char *form, const Expression *const *operands);
void emit_expression(const Expression *expression);

#endif
