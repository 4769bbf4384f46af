#include "play/editor.h"

#include "notation/position.h"
#include "play/game/game.h"
#include "rules/setup.h"

// The draft's turn counts only where both sides have as many marks.
static void show_draft(Play *play, Board draft, NewsKind news) {
    Editor *editor = top_state(play);
    play_show_board(play, &draft, news);
    play->record =
        (Record){.rules = draft.rules, .first = setup_turn(&draft.rules, draft.marks, draft.turn)};
    __builtin_memcpy(play->record.start, draft.marks, sizeof draft.marks);
    play->has_record = position_settle(&play->record, &editor->problem);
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

static bool can_set_up(const Play *play) {
    return holds_games(play) && marks_tell_position(&play->board.rules) && turns_allow_help(play);
}

static void set_up(Play *play) {
    Board draft;
    board_init(&draft, &play->board.rules, play->board.turn);
    __builtin_memcpy(draft.marks, play->board.marks, sizeof draft.marks);
    play->app->dialog = NO_DIALOG;
    turns_note_aid(play);
    play_close_asides(play);
    play_push(play, &EDITOR);
    show_draft(play, draft, BOARD_OPENED);
}

static bool is_setting_up(const Play *play) {
    return top_activity(play) == &EDITOR;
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
    {"set-up", .plain = set_up, .applies = can_set_up},
    {"clear-position", .plain = clear, .applies = is_setting_up},
    {"swap-turn", .plain = swap_turn, .applies = can_swap_turn},
    {0},
};
