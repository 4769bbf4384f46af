#include "play/why.h"

#include "view/lessons.h"
#include "view/naming.h"
#include "view/news.h"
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

// "2: O plays b1", of the move with this index in the record.
static Message step_sentence(const Why *why, int index) {
    const Record *record = &why->record;
    return SENTENCE_WITH("why.step", number_argument("number", index - why->from + 1),
                         mark_argument("mark", record_mover(record, index)),
                         square_argument("square", &record->rules, record->moves[index]));
}

// The step is also told in words, because the numbers on a large board can be too small to read.
static void lesson(Text *text, const Play *play) {
    const Why *why = top_state(play);
    if (play->record.count > why->from)
        words_add_next(text, step_sentence(why, play->record.count - 1));
    words_add_next(text, ending_sentence(why->winner));
}

static void news(Text *text, const Play *play) {
    const Why *why = top_state(play);
    if (play->news.kind != BOARD_OPENED) {
        write_usual_news(text, play);
        return;
    }
    for (int index = why->from; index < why->record.count; index++)
        words_add_next(text, step_sentence(why, index));
    lesson(text, play);
}

static Overlay overlay(const Play *play) {
    const Why *why = top_state(play);
    return (Overlay){.numbered = &why->record, .first = why->from};
}

const ActivityView WHY_VIEW = {&WHY, describe, headline, lesson, .news = news, overlay};
