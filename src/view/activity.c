#include "view/activity.h"

#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

const ActivityView *view_of(const Play *play, const Activity *activity) {
    const ActivityView *const *view = play->app->parts->views;
    while ((*view)->activity != activity)
        view++;
    return *view;
}

Look look_of(const Play *play) {
    Look look = {.phase = "", .featured = NO_MARK, .suggested = NO_SQUARE};
    top_view(play)->describe(play, &look);
    return look;
}

const Game *shown_game(const Play *play) {
    for (int level = play->depth - 1; level >= 0; level--) {
        const ActivityView *view = view_of(play, play->stack[level].activity);
        if (view->game)
            return view->game(play->stack[level].state);
    }
    return NULL;
}

void write_headline(Text *text, const Play *play) {
    top_view(play)->headline(text, play);
}

void write_lesson(Text *text, const Play *play) {
    Board choice;
    Message refusal = play->news.kind == MOVE_REFUSED && play_board_of_choice(play, &choice)
                          ? refusal_cause(&choice, play->news.square)
                          : NO_MESSAGE;
    if (refusal.id)
        words_add(text, refusal);
    else if (play->aimed != NO_SQUARE)
        words_add(text, SENTENCE_WITH("prompt.tap-again",
                                      square_argument("square", &play->board.rules, play->aimed)));
    else if (top_view(play)->lesson)
        top_view(play)->lesson(text, play);
}

void write_prompt(Text *text, const Play *play) {
    if (top_view(play)->prompt)
        top_view(play)->prompt(text, play);
}
