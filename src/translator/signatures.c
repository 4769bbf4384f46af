#include "translator/signatures.h"

#include "base/numbers.h"
#include "translator/input.h"
#include "translator/refuse.h"

static Signature signatures[1 << 10];
static const Signature *functions[1 << 14];
static int signature_count, function_count;

int width_of(int type) {
    if (type == TYPE_NONE)
        return 0;
    if (type < TYPE_F64 || type > TYPE_I32)
        refuse("an unknown type", type);
    return type == TYPE_I64 ? 2 : 1;
}

void signatures_reset(void) {
    signature_count = function_count = 0;
}

void read_signature(void) {
    enum { FUNCTION_TYPE = 0x60 };
    int form = read_byte();
    if (form != FUNCTION_TYPE)
        refuse("an unknown type", form);
    if (signature_count == COUNT_OF(signatures))
        refuse("too many signatures", signature_count);
    Signature *signature = &signatures[signature_count++];
    signature->parameter_count = read_unsigned();
    signature->parameters = read_bytes(signature->parameter_count);
    signature->parameter_words = 0;
    for (int i = 0; i < signature->parameter_count; i++)
        signature->parameter_words += width_of(signature->parameters[i]);
    int results = read_unsigned();
    if (results > 1)
        refuse("a function with several results", results);
    signature->result = results ? read_byte() : TYPE_NONE;
}

const Signature *read_signature_index(void) {
    int index = read_unsigned();
    if (index >= signature_count)
        refuse("an unknown signature", index);
    return &signatures[index];
}

int declare_function(const Signature *signature) {
    if (function_count == COUNT_OF(functions))
        refuse("too many functions", function_count);
    functions[function_count] = signature;
    return function_count++;
}

const Signature *signature_of(int function) {
    if (function >= function_count)
        refuse("an unknown function", function);
    return functions[function];
}
