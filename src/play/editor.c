#include "play/editor.h"

#include "notation/position.h"
#include "rules/setup.h"

FITS_THE_STACK(Editor);

// The draft's turn counts only where both sides have as many marks.
static void show_draft(Play *play, Board draft, NewsKind news) {
    Editor *editor = top_state(play);
    play_show_board(play, &draft, news);
    play->record =
        (Record){.rules = draft.rules, .first = setup_turn(&draft.rules, draft.marks, draft.turn)};
    __builtin_memcpy(play->record.start, draft.marks, sizeof draft.marks);
    play->has_record = position_settle(&play->record, &editor->problem);
    editor->game.record = play->record;
}

// From empty to X, to O, and to empty again.
static bool cycle(Play *play, int square) {
    Board draft = play->board;
    if (square < rules_squares(&draft.rules)) {
        Mark mark = draft.marks[square];
        draft.marks[square] = mark == NO_MARK ? MARK_X : mark == MARK_X ? MARK_O : NO_MARK;
        show_draft(play, draft, BOARD_EDITED);
        play->news.square = square;
    }
    return true;
}

const Activity EDITOR = {"editor", .tap = cycle};

void editor_open(Play *play, const Board *board, NewsKind news) {
    Board draft;
    board_init(&draft, &board->rules, board->turn);
    __builtin_memcpy(draft.marks, board->marks, sizeof draft.marks);
    play_close_asides(play);
    Editor *editor = play_push(play, &EDITOR);
    game_set_tab(&editor->game, play->tab->name);
    show_draft(play, draft, news);
}

static void clear(Play *play) {
    Board draft;
    board_init(&draft, &play->board.rules, MARK_X);
    show_draft(play, draft, BOARD_EDITED);
}

static bool can_swap_turn(const Play *play) {
    const Board *draft = &play->board;
    return is_setting_up(play) && setup_count(&draft->rules, draft->marks, MARK_X) ==
                                      setup_count(&draft->rules, draft->marks, MARK_O);
}

static void swap_turn(Play *play) {
    Board draft = play->board;
    draft.turn = other_mark(draft.turn);
    show_draft(play, draft, NOTE_CHANGED);
}

const Action EDITOR_ACTIONS[] = {
    {"clear-position", .plain = clear, .applies = is_setting_up},
    {"swap-turn", .plain = swap_turn, .applies = can_swap_turn},
    {0},
};
