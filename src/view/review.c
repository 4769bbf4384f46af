#include "view/review.h"

#include "app/thinking.h"
#include "view/lessons.h"
#include "view/output.h"

void view_review(Text *json, const Play *play) {
    const Review *review = &play->review;
    if (play->phase != REVIEWING) {
        json_null(json, "review");
        return;
    }
    json_open(json, "review", '{');
    json_number(json, "step", review->step);
    json_words(json, "summary", verdicts_summary(&review->verdicts, review->stopped));
    json_open(json, "moves", '[');
    for (int index = 0; index < review->game.played; index++) {
        json_open(json, NULL, '{');
        JSON_WRITTEN(json, "words", write_verdict, &review->game, &review->verdicts, index);
        json_bool(json, "mistake", verdicts_is_mistake(&review->verdicts, index));
        Value value = review->verdicts.of[index].played;
        Mark mover = record_mover(&review->game.record, index);
        json_bool(json, "judged", value.outlook != UNRATED);
        json_mark(json, "leader",
                  value.outlook == WINS    ? mover
                  : value.outlook == LOSES ? other_mark(mover)
                                           : NO_MARK);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

// A review knows how far it has come. Advice does not.
void view_analysis(Text *json, const App *app) {
    const Verdicts *verdicts = &shown_play(app)->review.verdicts;
    if (shown_thinking(app)->job == JOB_VERDICT)
        json_number(json, "analysedPercent",
                    100 - 100 * verdicts->unjudged / verdicts->record.count);
    else
        json_null(json, "analysedPercent");
}
