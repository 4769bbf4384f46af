#include "view/tools.h"

#include "session/history.h"
#include "session/thinking.h"
#include "view/control.h"
#include "view/status.h"
#include "view/teaching.h"

static void write_review(Text *json, const Review *review) {
    char buffer[SENTENCE_BYTES];
    Text text = TEXT_OVER(buffer);
    teach_review_summary(&text, review);
    control_text(json, "review-summary", buffer);
    control_enabled(json, "earlier", review->step > 0);
    control_enabled(json, "later", review->step < review->match.played);
    control_enabled(json, "try-again", review->step > 0);
    rows_open(json, "moves");
    for (int index = 0; index < review->match.played; index++) {
        text = TEXT_OVER(buffer);
        text_format(&text, "%s%s", review_is_mistake(review, index) ? "mistake" : "",
                    index + 1 == review->step ? " current" : "");
        row_open(json, buffer);
        text = TEXT_OVER(buffer);
        teach_review_move(&text, review, index);
        row_text(json, buffer);
        row_close(json);
    }
    rows_close(json);
}

void tools_write(Text *json, const Session *session) {
    const Review *review = &session->review;
    control_enabled(json, "undo", session_can_undo(session));
    control_enabled(json, "redo", session_can_redo(session));
    control_enabled(json, "hint", session_awaits_person(session));
    control_enabled(json, "review", session->sitting.finished.played > 0);
    control_flag(json, "values", "checked", session->sitting.shows_values);
    control_flag(json, "bring-back", "hidden", session->sitting.shelf.count == 0);

    JobKind job = session_wanted_job(session);
    control_flag(json, "analysing", "hidden", job != JOB_ADVICE && job != JOB_ALTERNATIVE);
    // A review knows how far it has come. Advice only has a time limit, which the bar runs through.
    control_string(json, "progress", "className", job == JOB_ADVICE ? "timed" : "");
    control_number(json, "progress", "value",
                   job == JOB_ALTERNATIVE ? 100 - 100 * review->unjudged / review->match.played
                                          : 100);

    control_flag(json, "playing-tools", "hidden", review->open);
    control_flag(json, "review-panel", "hidden", !review->open);
    if (review->open)
        write_review(json, review);
}
