#include "view/variants/variants.h"

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

extern const VariantView VANISHING_VIEW, ULTIMATE_VIEW;

static const struct {
    const Variant *variant;
    const VariantView *view;
} VIEWS[] = {{&VANISHING, &VANISHING_VIEW}, {&ULTIMATE, &ULTIMATE_VIEW}};

const VariantView *variant_view(const Rules *rules) {
    static const VariantView PLAIN = {0};
    for (int i = 0; i < COUNT_OF(VIEWS); i++)
        if (VIEWS[i].variant == rules->variant)
            return VIEWS[i].view;
    return &PLAIN;
}

// Calls a member of the board's table, or gives `otherwise` if it has none.
#define ASK(board, member, otherwise, ...)                                                         \
    (variant_view(&(board)->rules)->member ? variant_view(&(board)->rules)->member(__VA_ARGS__)    \
                                           : (otherwise))

// After a win, so do the marks that are no part of it. A won region has a large mark for that.
bool is_faded(const Board *board, int square) {
    if (board->over && !variant_view(&board->rules)->regions)
        return board->winner != NO_MARK && !board->rules.misere &&
               !board_in_final_run(board, square);
    return ASK(board, is_faded, false, board, square);
}

int life_left(const Board *board, int square) {
    if (board->over || board->marks[square] == NO_MARK)
        return 0;
    return ASK(board, life_left, 0, board, square);
}

Message square_fact(const Board *board, int square) {
    return ASK(board, square_fact, NO_MESSAGE, board, square);
}

Message next_move_fact(const Board *board) {
    return board->over ? NO_MESSAGE : ASK(board, next_move_fact, NO_MESSAGE, board);
}

Message last_move_fact(const Board *before, const Board *after) {
    return ASK(after, last_move_fact, NO_MESSAGE, before, after);
}

Message refusal_cause(const Board *board, int square) {
    if (board->over || square >= rules_squares(&board->rules) || board->marks[square] != NO_MARK ||
        board_can_place(board, square))
        return NO_MESSAGE;
    return ASK(board, refusal_cause, NO_MESSAGE, board, square);
}

Message run_fact(const Board *board, Run run) {
    return ASK(board, run_fact, NO_MESSAGE, run);
}

Message limit_warning(const Board *board) {
    return board->over ? NO_MESSAGE : ASK(board, limit_warning, NO_MESSAGE, board);
}

int regions_of(const Board *board, Region regions[MAX_REGIONS]) {
    return ASK(board, regions, 0, board, regions);
}

Mark owner_around(const Board *board, int square) {
    return ASK(board, owner_around, NO_MARK, board, square);
}

int answer_regions(const Board *board, int square) {
    return ASK(board, answer_regions, 0, board, square);
}
