#include "play/editor.h"

#include "view/activity.h"
#include "view/naming.h"
#include "words/words.h"

static void describe(const Play *play, Look *look) {
    (void)play;
    look->phase = "setting-up";
}

static void headline(Text *text, const Play *play) {
    (void)play;
    words_add(text, SENTENCE("control.set-up"));
}

static void lesson(Text *text, const Play *play) {
    const Editor *editor = top_state(play);
    if (!play->has_record) {
        words_add_next(text,
                       SENTENCE_WITH("editor.problem", phrase_argument("cause", &editor->problem)));
        return;
    }
    Board board;
    record_board(&play->record, 0, &board);
    words_add_next(text, SENTENCE_WITH(board.over ? "editor.over" : "editor.help",
                                       mark_argument("mark", board.turn)));
}

static Message about_edit(const Board *board, int square) {
    if (square == NO_SQUARE)
        return SENTENCE("news.cleared");
    Mark mark = board->marks[square];
    Argument name = square_argument("square", &board->rules, square);
    return mark == NO_MARK ? SENTENCE_WITH("news.square-emptied", name)
                           : SENTENCE_WITH("news.square-marked", name, mark_argument("mark", mark));
}

static void news(Text *text, const Play *play) {
    if (play->news.kind == BOARD_EDITED)
        words_add(text, about_edit(&play->board, play->news.square));
    lesson(text, play);
}

static const Game *drafted_game(const void *state) {
    return &((const Editor *)state)->game;
}

const ActivityView EDITOR_VIEW = {&EDITOR, describe,     headline,
                                  lesson,  .news = news, .game = drafted_game};
