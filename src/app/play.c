#include "app/play.h"

void *play_push(Play *play, const Activity *activity) {
    play->stack[play->depth++].activity = activity;
    return __builtin_memset(top_state(play), 0, STATE_BYTES);
}

void play_pop(Play *play) {
    play->depth--;
    if (top_activity(play)->resume)
        top_activity(play)->resume(play);
}

void play_report(Play *play, NewsKind kind) {
    play->news = (News){.kind = kind, .square = NO_SQUARE, .fresh = kind != NO_NEWS};
}

void play_show_board(Play *play, const Board *board, NewsKind news) {
    play->board = *board;
    play->has_record = false;
    play->board_number++;
    play->board_age_ms = 0;
    play->aimed = NO_SQUARE;
    play->analysis = (Analysis){.advice.best = NO_SQUARE};
    play_report(play, news);
}

void play_show(Play *play, const Record *record, int step, NewsKind news) {
    Board board;
    record_board(record, step, &board);
    play_show_board(play, &board, news);
    play->record = *record;
    play->record.count = step;
    play->has_record = true;
}

bool play_board_of_choice(const Play *play, Board *board) {
    const Activity *activity = top_activity(play);
    *board = play->board;
    return activity->offers_move && activity->offers_move(play, board) && !board->over;
}

bool play_accepts(const Play *play, const Board *choice, int square) {
    return board_can_place(choice, square) && play->board.marks[square] == NO_MARK;
}

void play_choose_square(Play *play, int square, bool aims_first) {
    const Activity *activity = top_activity(play);
    if (activity->tap && activity->tap(play, square))
        return;
    Board choice;
    if (!play_board_of_choice(play, &choice) || !play_accepts(play, &choice, square)) {
        play_report(play, MOVE_REFUSED);
        play->news.square = square;
    } else if (aims_first && square != play->aimed) {
        play->aimed = square;
        play_report(play, SQUARE_AIMED);
    } else {
        activity->move(play, square);
    }
}
