#include "translator/stack.h"

#include "base/numbers.h"
#include "translator/refuse.h"
#include "translator/script.h"

static struct {
    const Expression *word;
    int half;
} entries[1 << 10];
static int height, temporaries, most_temporaries;
static Floor block_floor;

void stack_reset(void) {
    height = temporaries = most_temporaries = 0;
    block_floor = (Floor){0};
}

void push(const Expression *word, int half) {
    if (height == COUNT_OF(entries))
        refuse("too many words on the stack", height);
    entries[height].word = word;
    entries[height++].half = half;
}

const Expression *pop_condition(void) {
    return height > block_floor.height ? entries[--height].word : constant(0);
}

static const Expression *as_number(const Expression *word) {
    return word->is_boolean ? compound("$0?1:0", &word, 1) : word;
}

const Expression *pop(void) {
    return as_number(pop_condition());
}

void pop_words(const Expression **words, int count) {
    while (count-- > 0)
        words[count] = pop();
}

int top_width(void) {
    return height > block_floor.height ? entries[height - 1].half + 1 : 1;
}

void settle(Reads changing) {
    for (int i = block_floor.height; i < height; i++)
        if (entries[i].word->reads & changing)
            entries[i].word = kept(entries[i].word);
}

const Expression *kept(const Expression *expression) {
    int temporary = reserve_temporaries(1);
    emit_with("t#=", temporary);
    emit_expression(as_number(expression));
    emit(";");
    return atom("t#", temporary, 0);
}

const Expression *repeatable(const Expression *expression) {
    return expression->is_atom ? expression : kept(expression);
}

int reserve_temporaries(int count) {
    temporaries += count;
    most_temporaries = greater(most_temporaries, temporaries);
    return temporaries - count;
}

void recycle_temporaries(void) {
    if (height == block_floor.height)
        temporaries = block_floor.temporaries;
}

void declare_temporaries(void) {
    for (int temporary = 0; temporary < most_temporaries; temporary++)
        emit_with("var t#;", temporary);
}

Floor raise_floor(void) {
    // A block may be left early or repeated, so nothing outside it can be evaluated inside.
    settle(READS_ANYTHING);
    Floor outer = block_floor;
    block_floor = (Floor){height, temporaries};
    return outer;
}

void clear_to_floor(void) {
    height = block_floor.height;
    temporaries = block_floor.temporaries;
}

void lower_floor(Floor outer) {
    block_floor = outer;
}
