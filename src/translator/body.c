#include "translator/body.h"

#include "base/numbers.h"
#include "translator/access.h"
#include "translator/control.h"
#include "translator/input.h"
#include "translator/operators.h"
#include "translator/refuse.h"
#include "translator/script.h"
#include "translator/signatures.h"
#include "translator/stack.h"

enum { CALL = 0x10, CALL_INDIRECT, DROP = 0x1a, SELECT };
enum { LOCAL_GET = 0x20, LOCAL_SET, LOCAL_TEE, GLOBAL_GET, GLOBAL_SET, MEMORY_SIZE = 0x3f };
enum { I32_CONST = 0x41, I64_CONST, F32_CONST, F64_CONST, I32_EQZ };

// A local's words run from its entry up to the next.
static int first_word[1 << 12];
static int local_count;

static void add_local(int type, const char *declaration) {
    if (local_count + 1 == COUNT_OF(first_word))
        refuse("too many locals", local_count);
    int word = first_word[local_count];
    first_word[++local_count] = word + width_of(type);
    for (; word < first_word[local_count]; word++)
        emit_with(declaration, word);
}

static int read_local(void) {
    int local = read_unsigned();
    if (local >= local_count)
        refuse("an unknown local", local);
    return local;
}

static void get_local(int local) {
    for (int word = first_word[local]; word < first_word[local + 1]; word++)
        push(atom("v#", word, reads_local(word)), word - first_word[local]);
}

static void assign(const char *target, int number, Reads changing) {
    const Expression *value = pop();
    settle(changing);
    emit_with(target, number);
    emit_expression(value);
    emit(";");
}

static void set_local(int local) {
    for (int word = first_word[local + 1] - 1; word >= first_word[local]; word--)
        assign("v#=", word, reads_local(word));
}

static void call(const Signature *signature, const Expression *callee) {
    const Expression *arguments[64];
    if (signature->parameter_words > COUNT_OF(arguments))
        refuse("too many arguments", signature->parameter_words);
    pop_words(arguments, signature->parameter_words);
    settle(READS_STATE);
    int result_words = width_of(signature->result);
    if (result_words > 0) {
        int result = reserve_temporaries(1);
        emit_with("t#=", result);
        push(atom("t#", result, 0), 0);
    }
    emit_expression(callee);
    emit("(");
    for (int i = 0; i < signature->parameter_words; i++) {
        if (i > 0)
            emit(",");
        emit_expression(arguments[i]);
    }
    emit(");");
    if (result_words > 1)
        push(kept(atom("high", 0, 0)), 1);
}

static void call_indirect(void) {
    const Signature *signature = read_signature_index();
    const Expression *index = pop();
    read_unsigned(); // there is only one table
    call(signature, compound("table[$0]", &index, 1));
}

static void select_value(void) {
    const Expression *words[4], *condition = pop_condition();
    int width = top_width();
    pop_words(words, 2 * width);
    if (width > 1)
        condition = repeatable(condition);
    for (int half = 0; half < width; half++) {
        const Expression *operands[] = {condition, words[half], words[width + half]};
        push(compound("$0?$1:$2", operands, 3), half);
    }
}

static int count_uses(const char *form, int operand) {
    int uses = 0;
    for (; form && *form; form++)
        uses += form[0] == '$' && form[1] == '0' + operand;
    return uses;
}

static void apply(const Operator *operation) {
    const Expression *operands[MOST_OPERANDS];
    const char *forms[] = {operation->form, operation->high_form};
    pop_words(operands, operation->operand_words);
    for (int i = 0; i < operation->operand_words; i++)
        if (!operands[i]->is_atom && count_uses(forms[0], i) + count_uses(forms[1], i) > 1)
            operands[i] = kept(operands[i]);
    if (operation->kind == AT_ONCE || operation->kind == COMMAND)
        settle(READS_STATE);
    if (operation->kind == COMMAND) {
        emit_form(operation->form, operands);
        emit(";");
        return;
    }
    for (int half = 0; half < 2 && forms[half]; half++) {
        Expression *result = compound(forms[half], operands, operation->operand_words);
        result->is_boolean = operation->kind == TEST;
        push(operation->kind == AT_ONCE ? kept(result) : result, half);
    }
}

static void translate_operator(int opcode) {
    if (opcode == OPCODE_PREFIX)
        opcode = PREFIXED + read_byte();
    const Operator *operation = operator_for(opcode);
    // These name the memories that they work on, and there is only one.
    if (opcode == MEMORY_GROW || operation->kind == COMMAND)
        read_bytes(opcode == MEMORY_COPY ? 2 : 1);
    apply(operation);
}

static void push_integer(int width) {
    int32_t high;
    push(constant(read_signed(&high)), 0);
    if (width > 1)
        push(constant(high), 1);
}

// A float is written as its bits, which is exact.
static void push_float(const char *form, int bit_words) {
    const Expression *bits[2];
    for (int i = 0; i < bit_words; i++)
        bits[i] = constant(read_word());
    push(compound(form, bits, bit_words), 0);
}

static void negate_condition(void) {
    const Expression *condition = pop_condition();
    Expression *negation = compound("!$0", &condition, 1);
    negation->is_boolean = true;
    push(negation, 0);
}

static void translate_instruction(int opcode) {
    int index;
    switch (opcode) {
    case CALL:
        index = read_unsigned();
        call(signature_of(index), atom("f#", index, 0));
        break;
    case CALL_INDIRECT:
        call_indirect();
        break;
    case DROP:
        for (int words = top_width(); words > 0; words--)
            pop_condition();
        break;
    case SELECT:
        select_value();
        break;
    case LOCAL_GET:
        get_local(read_local());
        break;
    case LOCAL_SET:
        set_local(read_local());
        break;
    case LOCAL_TEE:
        index = read_local();
        set_local(index);
        get_local(index);
        break;
    case GLOBAL_GET:
        push(atom("g#", read_unsigned(), READS_STATE), 0);
        break;
    case GLOBAL_SET:
        assign("g#=", read_unsigned(), READS_STATE);
        break;
    case MEMORY_SIZE:
        read_byte();
        push(atom("pages", 0, READS_STATE), 0);
        break;
    case I32_CONST:
    case I64_CONST:
        push_integer(opcode == I64_CONST ? 2 : 1);
        break;
    case F32_CONST:
        push_float("f32OfBits($0)", 1);
        break;
    case F64_CONST:
        push_float("f64OfBits($0,$1)", 2);
        break;
    case I32_EQZ:
        negate_condition();
        break;
    default:
        if (opcode >= FIRST_LOAD && opcode <= LAST_STORE)
            translate_access(opcode);
        else if (!translate_control(opcode))
            translate_operator(opcode);
    }
}

void translate_body(int function) {
    const Signature *signature = signature_of(function);
    read_unsigned(); // its size
    local_count = 0;
    emit_with("\nfunction f#(", function);
    for (int i = 0; i < signature->parameter_count; i++)
        add_local(signature->parameters[i], "v#,");
    emit("){");
    for (int groups = read_unsigned(); groups > 0; groups--) {
        int count = read_unsigned();
        for (int type = read_byte(); count > 0; count--)
            add_local(type, "var v#=0;");
    }

    expressions_reset();
    stack_reset();
    control_begin(signature->result);
    while (!control_is_over()) {
        recycle_temporaries();
        translate_instruction(read_byte());
    }
    declare_temporaries();
    emit("}");
}
