#include "translator/sections.h"

#include "base/numbers.h"
#include "translator/body.h"
#include "translator/control.h"
#include "translator/input.h"
#include "translator/refuse.h"
#include "translator/runtime.h"
#include "translator/script.h"
#include "translator/signatures.h"

enum { KIND_FUNCTION = 0, KIND_MEMORY = 2 };

static int imported_functions;

static void expect(int found, int wanted, const char *otherwise) {
    if (found != wanted)
        refuse(otherwise, found);
}

static void copy_string(void) {
    int length = read_unsigned();
    emit_string(read_bytes(length), length);
}

static int read_constant(void) {
    enum { I32_CONST = 0x41 };
    int32_t high;
    expect(read_byte(), I32_CONST, "an initial value that is no i32.const");
    int value = read_signed(&high);
    expect(read_byte(), END, "an initial value that is computed");
    return value;
}

// What makes any JavaScript value one of this type, as it crosses into the module.
static const char *coercion(int type) {
    if (type != TYPE_I32 && type != TYPE_F64 && type != TYPE_NONE)
        refuse("an import or an export with an i64 or an f32, the type", type);
    return type == TYPE_I32 ? "|0" : type == TYPE_F64 ? "*1" : "";
}

// Writes the arguments with which a wrapper calls what it wraps, and ends the wrapper.
static void pass_on(const Signature *signature) {
    emit("(");
    for (int i = 0; i < signature->parameter_count; i++) {
        emit_with("values[#]", i);
        emit(coercion(signature->parameters[i]));
        emit(",");
    }
    emit(")");
    emit(coercion(signature->result));
    emit(";");
}

// Each of the following translates the entry with this index in its section.

static void type_entry(int index) {
    (void)index;
    read_signature();
}

static void import_entry(int index) {
    emit_with("\nvar f#=(...values)=>imports[", index);
    copy_string();
    emit("][");
    copy_string();
    emit("]");
    expect(read_byte(), KIND_FUNCTION, "an import that is no function, of kind");
    imported_functions++;
    pass_on(signature_of(declare_function(read_signature_index())));
}

static void function_entry(int index) {
    (void)index;
    declare_function(read_signature_index());
}

static bool read_has_maximum(void) {
    int flags = read_byte();
    if (flags > 1)
        refuse("a shared or 64-bit memory or table, with flags", flags);
    return flags;
}

static void table_entry(int index) {
    expect(index, 0, "a second table");
    read_byte(); // the type of its elements
    for (int limits = read_has_maximum() ? 2 : 1; limits > 0; limits--)
        read_unsigned();
}

static void memory_entry(int index) {
    expect(index, 0, "a second memory");
    bool has_maximum = read_has_maximum();
    emit_with("\ngrow(#);", read_unsigned());
    if (has_maximum)
        emit_with("mostPages=min(mostPages,#);", read_unsigned());
}

static void global_entry(int index) {
    expect(read_byte(), TYPE_I32, "a global that is no i32, of type");
    read_byte(); // whether it may change
    emit_with("\nvar g#=", index);
    emit_with("#;", read_constant());
}

static void export_entry(int index) {
    (void)index;
    emit("\nexported[");
    copy_string();
    int kind = read_byte();
    int exported = read_unsigned();
    if (kind == KIND_MEMORY) {
        emit("]=memory;");
        return;
    }
    expect(kind, KIND_FUNCTION, "an export that is no function or memory, of kind");
    emit_with("]=(...values)=>f#", exported);
    pass_on(signature_of(exported));
}

static void element_entry(int index) {
    (void)index;
    expect(read_unsigned(), 0, "elements that are not simply put in the table, with flags");
    int slot = read_constant();
    for (int count = read_unsigned(); count > 0; count--) {
        emit_with("table[#]=", slot++);
        emit_with("f#;", read_unsigned());
    }
}

static void code_entry(int index) {
    translate_body(imported_functions + index);
}

static void data_entry(int index) {
    (void)index;
    expect(read_unsigned(), 0, "data that is not simply put in memory, with flags");
    emit_with("\nputData(#,", read_constant());
    copy_string();
    emit(");");
}

static void translate_section(void) {
    enum { CUSTOM = 0, DATA_COUNT = 12 };
    static void (*const ENTRIES[])(int) = {
        [1] = type_entry,   [2] = import_entry, [3] = function_entry, [4] = table_entry,
        [5] = memory_entry, [6] = global_entry, [7] = export_entry,   [9] = element_entry,
        [10] = code_entry,  [11] = data_entry,
    };
    int id = read_byte();
    int size = read_unsigned();
    if (id == CUSTOM || id == DATA_COUNT) {
        read_bytes(size);
        return;
    }
    if (id >= COUNT_OF(ENTRIES) || !ENTRIES[id])
        refuse("an unknown section", id);
    for (int index = 0, count = read_unsigned(); index < count; index++)
        ENTRIES[id](index);
}

void translate_sections(void) {
    enum { MAGIC = 0x6d736100, VERSION = 1 };
    expect(read_word(), MAGIC, "something other than WebAssembly, which begins");
    expect(read_word(), VERSION, "an unknown version of WebAssembly");
    imported_functions = 0;
    signatures_reset();
    emit("globalThis.scriptCore=function(imports){'use strict';");
    emit_runtime();
    while (!input_is_over())
        translate_section();
    emit("\nreturn exported};\n");
}
