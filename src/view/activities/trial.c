#include "play/trial.h"

#include "view/activity.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "words/words.h"

static void describe(const Play *play, Look *look) {
    (void)play;
    look->phase = "trying";
}

static void headline(Text *text, const Play *play) {
    (void)play;
    words_add(text, SENTENCE("try.headline"));
}

static void lesson(Text *text, const Play *play) {
    const Trial *trial = top_state(play);
    const Rules *rules = &play->board.rules;
    const uint8_t *end = play->record.moves + play->record.count;
    Message value = value_words(trial->tried);
    if (trial_is_players_turn(play))
        words_add_next(text,
                       SENTENCE_WITH("try.answered", square_argument("square", rules, end[-2]),
                                     phrase_argument("value", &value),
                                     mark_argument("mark", other_mark(play->board.turn)),
                                     square_argument("answer", rules, end[-1])));
    else if (!play->board.over)
        words_add_next(text, SENTENCE("prompt.thinking"));
    if (play->board.over)
        words_add_next(text, ending_sentence(play->board.winner));
}

static Overlay overlay(const Play *play) {
    return (Overlay){.numbered = &play->record};
}

const ActivityView TRIAL_VIEW = {&TRIAL, describe, headline, lesson, .overlay = overlay};
