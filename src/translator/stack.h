// WebAssembly's stack, as expressions that are yet to be evaluated. Each entry is a word: an i32, a
// float, or half of an i64, whose high half lies on top. An expression waits here until a statement
// uses it. If what it reads is about to change, it is first kept in a temporary: t0, t1 and so on.
#ifndef TTT_TRANSLATOR_STACK_H
#define TTT_TRANSLATOR_STACK_H

#include "translator/expression.h"

// What belongs to the blocks around the present one.
typedef struct {
    int height, temporaries;
} Floor;

void stack_reset(void);

// `half` is 1 for the high half of an i64, and otherwise 0.
void push(const Expression *word, int half);

// Code that cannot be reached may pop what was never pushed, and gets zeros.
const Expression *pop(void);
void pop_words(const Expression **words, int count);
// The same, but it may be a boolean.
const Expression *pop_condition(void);

// The number of words in the value on top.
int top_width(void);

// Evaluates, now, every waiting expression that reads any of this.
void settle(Reads changing);

// Evaluates the expression now, and returns the temporary that has its value.
const Expression *kept(const Expression *expression);
// The same, except that an atom stays as it is.
const Expression *repeatable(const Expression *expression);

// The first of so many new temporaries.
int reserve_temporaries(int count);
// Call between instructions. With nothing on the block's stack, its temporaries are free again.
void recycle_temporaries(void);
void declare_temporaries(void);

// Starts a block, and returns the floor to go back to.
Floor raise_floor(void);
void clear_to_floor(void);
void lower_floor(Floor outer);

#endif
