#include "play/why.h"

#include "view/lessons.h"
#include "view/naming.h"
#include "view/news.h"
#include "view/teaching.h"
#include "words/words.h"

static void describe(const Play *play, Look *look) {
    (void)play;
    look->phase = "showing-why";
}

static void headline(Text *text, const Play *play) {
    const Why *why = top_state(play);
    words_add(text, SENTENCE_WITH(why->is_solution ? "puzzle.solution" : "why.headline",
                                  number_argument("step", play->record.count - why->from),
                                  number_argument("steps", why->record.count - why->from)));
}

// Of the move with this index in the record.
static void tell_step(Text *text, const Why *why, int index) {
    Board board;
    record_board(&why->record, index, &board);
    write_step(text, &board, why->record.moves[index], why->winner, index - why->from + 1);
}

// The step is also told in words, because the numbers on a large board can be too small to read.
static void lesson(Text *text, const Play *play) {
    const Why *why = top_state(play);
    if (play->record.count > why->from)
        tell_step(text, why, play->record.count - 1);
    words_add_next(text, ending_sentence(why->winner));
}

static void news(Text *text, const Play *play) {
    const Why *why = top_state(play);
    if (play->news.kind != BOARD_OPENED) {
        write_usual_news(text, play);
        return;
    }
    for (int index = why->from; index < why->record.count; index++)
        tell_step(text, why, index);
    lesson(text, play);
}

static Overlay overlay(const Play *play) {
    const Why *why = top_state(play);
    Overlay shown = {.numbered = &why->record, .first = why->from};
    if (play->record.count > why->from) {
        Board before;
        record_board(&why->record, play->record.count - 1, &before);
        shown.reason = step_lines(&before, play->board.last, why->winner);
    }
    return shown;
}

const ActivityView WHY_VIEW = {&WHY, describe, headline, lesson, .news = news, overlay};
