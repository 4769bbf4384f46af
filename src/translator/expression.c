#include "translator/expression.h"

#include "base/numbers.h"
#include "translator/refuse.h"
#include "translator/script.h"

static Expression pool[1 << 16];
static int used;

void expressions_reset(void) {
    used = 0;
}

static Expression *allocate(const char *form, bool is_atom) {
    if (used == COUNT_OF(pool))
        refuse("too many expressions in a function", used);
    Expression *expression = &pool[used++];
    expression->form = form;
    expression->is_atom = is_atom;
    expression->is_boolean = false;
    return expression;
}

const Expression *atom(const char *form, int number, Reads reads) {
    Expression *expression = allocate(form, true);
    expression->number = number;
    expression->reads = reads;
    return expression;
}

const Expression *constant(int number) {
    return atom(number < 0 ? "(#)" : "#", number, 0);
}

Expression *compound(const char *form, const Expression *const *operands, int count) {
    Expression *expression = allocate(form, false);
    expression->reads = 0;
    for (int i = 0; i < count; i++) {
        expression->operands[i] = operands[i];
        expression->reads |= operands[i]->reads;
    }
    return expression;
}

void emit_form(const char *form, const Expression *const *operands) {
    for (; *(form = emit(form)); form += 2) {
        const Expression *operand = operands[form[1] - '0'];
        if (operand->is_atom) {
            emit_with(operand->form, operand->number);
        } else {
            emit("(");
            emit_form(operand->form, operand->operands);
            emit(")");
        }
    }
}

void emit_expression(const Expression *expression) {
    if (expression->is_atom)
        emit_with(expression->form, expression->number);
    else
        emit_form(expression->form, expression->operands);
}
