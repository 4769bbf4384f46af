#include "play/review.h"

#include "view/activity.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/output.h"
#include "view/teaching.h"

static void describe(const Play *play, Look *look) {
    const Review *review = top_state(play);
    look->phase = review_is_opening(review) ? "opening-review" : "reviewing";
    look->suggested = review_better_square(review);
    look->idea = review_shown_lesson(review) ? review->lesson.idea : NULL;
}

static void headline(Text *text, const Play *play) {
    const Review *review = top_state(play);
    words_add(text, SENTENCE_WITH("review.headline", number_argument("move", review->step),
                                  number_argument("moves", review->game.played)));
}

static void write_move(Text *text, const Review *review, bool more_follows) {
    int index = review->step - 1;
    bool has_reason = verdict_reason(&review->verdicts, index).kind != NO_SIMPLE_REASON;
    write_verdict(text, &review->game, &review->verdicts, index);
    // A verdict is worded for a list, where it has no full stop.
    if (has_reason || more_follows)
        words_add(text, SENTENCE("verdict.full-stop"));
    if (has_reason) {
        words_add_gap(text);
        write_verdict_reason(text, &review->game, &review->verdicts, index);
    }
}

static void lesson(Text *text, const Play *play) {
    const Review *review = top_state(play);
    if (review_is_opening(review)) {
        words_add(text, SENTENCE("review.opening"));
        return;
    }
    if (review->step == 0) {
        words_add_next(text, verdicts_summary(&review->verdicts, review->stopped));
        return;
    }
    bool has_values = *tab_setting(play, TAB_SETTING_SHOWS_VALUES);
    if (review_shown_lesson(review))
        write_game_lesson(text, &review->game, &review->lesson, &review->verdicts);
    else
        write_move(text, review, has_values);
    Mark mover = record_mover(&review->game.record, review->step - 1);
    if (has_values)
        words_add_next(text, SENTENCE_WITH("review.whose-values", mark_argument("mark", mover)));
}

static Overlay overlay(const Play *play) {
    const Review *review = top_state(play);
    Overlay shown = {.numbered = &play->record, .verdicts = &review->verdicts};
    if (review_shown_lesson(review))
        shown.reason = review->lesson.drawn;
    else if (review->step > 0)
        shown.reason = verdict_reason(&review->verdicts, review->step - 1);
    return shown;
}

static const Game *reviewed_game(const void *state) {
    return &((const Review *)state)->game;
}

static void view_move(Text *json, const Review *review, int index) {
    Value value = review->verdicts.of[index].played;
    Mark mover = record_mover(&review->game.record, index);
    json_open(json, NULL, '{');
    JSON_WRITTEN(json, "words", write_verdict, &review->game, &review->verdicts, index);
    json_bool(json, "mistake", verdicts_is_mistake(&review->verdicts, index));
    json_bool(json, "judged", value.outlook != UNRATED);
    json_mark(json, "leader",
              value.outlook == WINS    ? mover
              : value.outlook == LOSES ? other_mark(mover)
                                       : NO_MARK);
    json_close(json, '}');
}

static void members(Text *json, const Play *play) {
    if (top_activity(play) != &REVIEW)
        return;
    const Review *review = top_state(play);
    const Verdicts *verdicts = &review->verdicts;
    json_open(json, "review", '{');
    json_number(json, "step", review->step);
    json_words(json, "summary", verdicts_summary(verdicts, review->stopped));
    if (play->job.kind == JOB_VERDICT)
        json_number(json, "judgedPercent", 100 - 100 * verdicts->unjudged / verdicts->record.count);
    json_open(json, "moves", '[');
    for (int index = 0; index < review->game.played; index++)
        view_move(json, review, index);
    json_close(json, ']');
    json_close(json, '}');
}

const ActivityView REVIEW_VIEW = {&REVIEW,       describe, headline, lesson, .overlay = overlay,
                                  reviewed_game, members};
