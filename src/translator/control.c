#include "translator/control.h"

#include "base/numbers.h"
#include "translator/input.h"
#include "translator/refuse.h"
#include "translator/script.h"
#include "translator/signatures.h"
#include "translator/stack.h"

typedef struct {
    bool is_loop;
    int result_words;
    int result; // the first of the temporaries that take it
    Floor outer;
} Block;

// Browsers parse nested statements by recursion, and give up not far beyond this.
static Block blocks[500];
static int depth;

void control_begin(int result_type) {
    depth = 0;
    blocks[0] = (Block){.result_words = width_of(result_type)};
}

bool control_is_over(void) {
    return depth < 0;
}

static void open_block(int opcode) {
    const Expression *condition = opcode == IF ? pop_condition() : 0;
    if (++depth == COUNT_OF(blocks))
        refuse("too many nested blocks", depth);
    Block *block = &blocks[depth];
    block->is_loop = opcode == LOOP;
    block->result_words = width_of(read_byte());
    block->result = reserve_temporaries(block->result_words);
    block->outer = raise_floor();
    emit_with("b#:", depth);
    emit_form(opcode == IF ? "if($0){" : opcode == LOOP ? "for(;;){" : "{", &condition);
}

static void hand_over_result(int target, const Expression *const *words) {
    const Block *block = &blocks[target];
    if (target == 0) {
        static const char *const RETURNS[] = {"return;", "return $0;", "high=$1;return $0;"};
        emit_form(RETURNS[block->result_words], words);
        return;
    }
    for (int half = 0; half < block->result_words; half++) {
        emit_with("t#=", block->result + half);
        emit_form("$0;", &words[half]);
    }
}

static void reach_end_of_block(void) {
    const Expression *words[2];
    pop_words(words, blocks[depth].result_words);
    hand_over_result(depth, words);
    clear_to_floor();
}

static void close_block(void) {
    reach_end_of_block();
    const Block *block = &blocks[depth--];
    if (control_is_over())
        return;
    emit(block->is_loop ? "break}" : "}");
    lower_floor(block->outer);
    for (int half = 0; half < block->result_words; half++)
        push(atom("t#", block->result + half, 0), half);
}

static int read_target(void) {
    int outward = read_unsigned();
    if (outward > depth)
        refuse("a branch out of its function", outward);
    return depth - outward;
}

// Returns how many words a branch to this block takes with it.
static int pop_carried(int target, const Expression **words) {
    int count = blocks[target].is_loop ? 0 : blocks[target].result_words;
    pop_words(words, count);
    return count;
}

static void jump(int target, const Expression *const *words) {
    if (blocks[target].is_loop) {
        emit_with("continue b#;", target);
        return;
    }
    hand_over_result(target, words);
    if (target > 0)
        emit_with("break b#;", target);
}

static void branch(int target) {
    const Expression *words[2];
    pop_carried(target, words);
    jump(target, words);
    clear_to_floor();
}

static void branch_if(int target) {
    const Expression *words[2], *condition = pop_condition();
    int count = pop_carried(target, words);
    for (int half = 0; half < count; half++) {
        words[half] = repeatable(words[half]);
        push(words[half], half);
    }
    emit_form("if($0){", &condition);
    jump(target, words);
    emit("}");
}

static void branch_by_table(void) {
    const Expression *words[2], *index = pop();
    int cases = read_unsigned();
    int target = read_target();
    pop_carried(target, words);
    emit_form("switch($0){", &index);
    for (int i = 0; i < cases; i++) {
        int next_target = read_target();
        emit_with("case #:", i);
        if (next_target != target)
            jump(target, words);
        target = next_target;
    }
    emit("default:");
    jump(target, words);
    emit("}");
    clear_to_floor();
}

bool translate_control(int opcode) {
    switch (opcode) {
    case UNREACHABLE:
        emit("trap();");
        clear_to_floor();
        break;
    case NOP:
        break;
    case BLOCK:
    case LOOP:
    case IF:
        open_block(opcode);
        break;
    case ELSE:
        reach_end_of_block();
        emit("}else{");
        break;
    case END:
        close_block();
        break;
    case BR:
        branch(read_target());
        break;
    case BR_IF:
        branch_if(read_target());
        break;
    case BR_TABLE:
        branch_by_table();
        break;
    case RETURN:
        branch(0);
        break;
    default:
        return false;
    }
    return true;
}
