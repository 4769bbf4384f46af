#include "rules/record.h"

#include "rules/setup.h"

void record_board(const Record *record, int count, Board *board) {
    if (record->set_up)
        setup_board(&record->rules, record->start, record->first, board);
    else
        board_init(board, &record->rules, record->first);
    for (int i = 0; i < count; i++)
        board_place(board, record->moves[i]);
}

static bool same_bytes(const uint8_t *a, const uint8_t *b, int count) {
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

bool records_agree(const Record *a, const Record *b, int count) {
    return rules_equal(&a->rules, &b->rules) && a->first == b->first && a->set_up == b->set_up &&
           (!a->set_up || same_bytes(a->start, b->start, rules_squares(&a->rules))) &&
           count <= a->count && count <= b->count && same_bytes(a->moves, b->moves, count);
}
