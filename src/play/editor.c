#include "play/editor.h"

#include "notation/position.h"
#include "rules/setup.h"

static void show(Play *play, NewsKind news) {
    play_enter(play, SETTING_UP);
    play_report(play, news);
}

void editor_open(Play *play) {
    board_init(&play->draft, &play->board.rules, play->board.turn);
    __builtin_memcpy(play->draft.marks, play->board.marks, sizeof play->draft.marks);
    show(play, EDITOR_OPENED);
}

void editor_cycle(Play *play, int square) {
    if (square >= rules_squares(&play->draft.rules))
        return;
    uint8_t *mark = &play->draft.marks[square];
    *mark = *mark == NO_MARK ? MARK_X : *mark == MARK_X ? MARK_O : NO_MARK;
    show(play, SQUARE_EDITED);
    play->news.square = square;
}

void editor_clear(Play *play) {
    board_init(&play->draft, &play->board.rules, MARK_X);
    show(play, DRAFT_CLEARED);
}

bool editor_can_swap_turn(const Play *play) {
    const Board *draft = &play->draft;
    return play->phase == SETTING_UP && setup_count(&draft->rules, draft->marks, MARK_X) ==
                                            setup_count(&draft->rules, draft->marks, MARK_O);
}

void editor_swap_turn(Play *play) {
    play->draft.turn = other_mark(play->draft.turn);
    show(play, LESSON_GIVEN);
}

bool editor_record(const Play *play, Record *record, Message *problem) {
    *record =
        (Record){.rules = play->draft.rules,
                 .first = setup_turn(&play->draft.rules, play->draft.marks, play->draft.turn)};
    __builtin_memcpy(record->start, play->draft.marks, sizeof record->start);
    return position_settle(record, problem);
}
