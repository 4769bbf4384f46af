#include "translator/access.h"

#include "translator/input.h"
#include "translator/script.h"
#include "translator/stack.h"

// How a number lies in memory. $0 is its address, and $1 what is stored.
typedef struct {
    int alignment; // as a power of two
    const char *aligned, *unaligned_load, *unaligned_store;
} Cell;

static const Cell I8 = {0, "I8[$0]"};
static const Cell U8 = {0, "U8[$0]"};
static const Cell I16 = {1, "I16[$0>>1]", "bytes.getInt16($0,true)", "bytes.setInt16($0,$1,true)"};
static const Cell U16 = {1, "U16[$0>>1]", "bytes.getUint16($0,true)"};
static const Cell I32 = {2, "I32[$0>>2]", "bytes.getInt32($0,true)", "bytes.setInt32($0,$1,true)"};
static const Cell F32 = {2, "F32[$0>>2]", "bytes.getFloat32($0,true)",
                         "bytes.setFloat32($0,$1,true)"};
static const Cell F64 = {3, "F64[$0>>3]", "bytes.getFloat64($0,true)",
                         "bytes.setFloat64($0,$1,true)"};

// Where an i64's high half comes from, or goes.
typedef enum { NO_HALF, NEXT_CELL, SIGN, ZERO, DROPPED } HighHalf;

typedef struct {
    const Cell *cell;
    HighHalf high;
} Access;

static const Access ACCESSES[LAST_STORE - FIRST_LOAD + 1] = {
    {&I32},            // i32.load
    {&I32, NEXT_CELL}, // i64.load
    {&F32},            // f32.load
    {&F64},            // f64.load
    {&I8},             // i32.load8_s
    {&U8},             // i32.load8_u
    {&I16},            // i32.load16_s
    {&U16},            // i32.load16_u
    {&I8, SIGN},       // i64.load8_s
    {&U8, ZERO},       // i64.load8_u
    {&I16, SIGN},      // i64.load16_s
    {&U16, ZERO},      // i64.load16_u
    {&I32, SIGN},      // i64.load32_s
    {&I32, ZERO},      // i64.load32_u
    {&I32},            // i32.store
    {&I32, NEXT_CELL}, // i64.store
    {&F32},            // f32.store
    {&F64},            // f64.store
    {&I8},             // i32.store8
    {&I16},            // i32.store16
    {&I8, DROPPED},    // i64.store8
    {&I16, DROPPED},   // i64.store16
    {&I32, DROPPED},   // i64.store32
};

typedef struct {
    const Cell *cell;
    bool is_aligned;
    const Expression *base;
    int offset;
} Place;

static const Expression *address_of(const Place *place) {
    if (!place->offset)
        return place->base;
    const Expression *terms[] = {place->base, constant(place->offset)};
    return compound("$0+$1", terms, 2);
}

static const Expression *loaded(const Place *place) {
    const Expression *address = address_of(place);
    Expression *value = compound(
        place->is_aligned ? place->cell->aligned : place->cell->unaligned_load, &address, 1);
    value->reads |= READS_STATE;
    return value;
}

static void store(const Place *place, const Expression *value) {
    const Expression *operands[] = {address_of(place), value};
    if (place->is_aligned) {
        emit_form(place->cell->aligned, operands);
        emit("=");
        emit_expression(value);
    } else {
        emit_form(place->cell->unaligned_store, operands);
    }
    emit(";");
}

static void translate_load(Place *place, HighHalf high) {
    place->base = high == NEXT_CELL ? repeatable(pop()) : pop();
    const Expression *low = high == SIGN ? kept(loaded(place)) : loaded(place);
    push(low, 0);
    place->offset += 4;
    if (high == NEXT_CELL)
        push(loaded(place), 1);
    else if (high != NO_HALF)
        push(high == SIGN ? compound("$0>>31", &low, 1) : constant(0), 1);
}

static void translate_store(Place *place, HighHalf high) {
    const Expression *top = high == NO_HALF ? 0 : pop();
    const Expression *low = pop();
    place->base = pop();
    settle(READS_STATE);
    if (high != NEXT_CELL) {
        store(place, low);
        return;
    }
    place->base = repeatable(place->base);
    if (top->reads & READS_STATE)
        top = kept(top);
    store(place, low);
    place->offset += 4;
    store(place, top);
}

void translate_access(int opcode) {
    const Access *access = &ACCESSES[opcode - FIRST_LOAD];
    Place place = {.cell = access->cell};
    place.is_aligned = read_unsigned() >= access->cell->alignment;
    place.offset = read_unsigned();
    if (opcode < FIRST_STORE)
        translate_load(&place, access->high);
    else
        translate_store(&place, access->high);
}
