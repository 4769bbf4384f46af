#include "notation/variants.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/squares.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

static Message vanishing_refusal(const Board *board, int chosen, Argument move, Argument square) {
    (void)chosen;
    if (!board->over || board->winner != NO_MARK)
        return NO_MESSAGE;
    return SENTENCE_WITH("move.after-limit", move, square,
                         number_argument("most", VANISHING_MOVE_LIMIT));
}

static Message ultimate_refusal(const Board *board, int chosen, Argument move, Argument square) {
    if (board->over || board->marks[chosen] != NO_MARK)
        return NO_MESSAGE;
    if (ultimate_is_closed(board, ultimate_board_of(chosen)))
        return SENTENCE_WITH("move.closed-board", move, square);
    int small = 0;
    while (!ultimate_may_play_in(board, small))
        small++;
    const Rules *rules = &board->rules;
    int centre = ultimate_centre(small), to_corner = rules->width + 1;
    return SENTENCE_WITH("move.wrong-board", move, square,
                         symbol_argument("from", square_name(rules, centre - to_corner).text),
                         symbol_argument("to", square_name(rules, centre + to_corner).text));
}

typedef struct {
    Rules rules;
    Message title;
    Message (*refusal)(const Board *board, int chosen, Argument move, Argument square); // optional
} NamedVariant;

static const NamedVariant NAMED[] = {
    {{3, 3, 3, .variant = &VANISHING}, {"rules.vanishing"}, vanishing_refusal},
    {{9, 9, 3, .variant = &ULTIMATE}, {"rules.ultimate"}, ultimate_refusal},
};

static const NamedVariant *row_of(const Variant *variant) {
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i].rules.variant == variant)
            return &NAMED[i];
    return NULL;
}

const Variant *variant_scan(const char **cursor) {
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (ascii_skip_word(cursor, NAMED[i].rules.variant->name))
            return NAMED[i].rules.variant;
    return NULL;
}

Rules variant_rules(const Variant *variant) {
    return row_of(variant)->rules;
}

Rules variant_known_by_moves(void) {
    return variant_rules(&ULTIMATE);
}

Argument variant_argument(const Variant *variant) {
    return phrase_argument("variant", &row_of(variant)->title);
}

Message variant_refusal(const Board *board, int chosen, Argument move, Argument square) {
    const NamedVariant *row = row_of(board->rules.variant);
    return row && row->refusal ? row->refusal(board, chosen, move, square) : NO_MESSAGE;
}
