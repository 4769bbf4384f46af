#include "play/review.h"

#include "base/numbers.h"

static void begin_judging(Review *review, int effort) {
    Record record = game_played_record(&review->game);
    verdicts_begin(&review->verdicts, &record, effort);
    review->number++;
    review->steered = review->stopped = false;
}

void review_open(Play *play, const Game *game) {
    Review *review = &play->review;
    *review = (Review){.game = *game, .step = game->played, .number = review->number};
    begin_judging(review, 0);
    play_enter(play, REVIEWING);
    play_report(play, REVIEW_OPENED);
}

void review_go_to(Play *play, int step) {
    play->review.steered = true;
    play->review.step = clamp(step, 0, play->review.game.played);
    play_enter(play, REVIEWING);
    play_report(play, LESSON_GIVEN);
}

bool review_is_judging(const Play *play) {
    return play->phase == REVIEWING && play->review.verdicts.unjudged > 0 && !play->review.stopped;
}

void review_accept(Play *play, const Advice *advice) {
    Verdicts *verdicts = &play->review.verdicts;
    verdicts_accept(verdicts, advice);
    if (play->review.steered)
        return;
    int deciding = verdicts_deciding_move(verdicts);
    if (deciding >= 0 || (verdicts->unjudged == 0 && verdicts_lost_from_start(verdicts)))
        review_go_to(play, deciding + 1);
}

bool review_can_think_longer(const Play *play) {
    const Review *review = &play->review;
    return play->phase == REVIEWING && !review_is_judging(play) &&
           (review->verdicts.unjudged > 0 ||
            (review->verdicts.effort < MAX_EFFORT && !verdicts_are_proven(&review->verdicts)));
}

void review_think_longer(Play *play) {
    Review *review = &play->review;
    review->earlier = review->verdicts;
    begin_judging(review, review->verdicts.effort + (review->verdicts.unjudged == 0));
}

void review_stop(Play *play) {
    Review *review = &play->review;
    if (review_is_judging(play) && review->verdicts.effort > 0)
        review->verdicts = review->earlier;
    review->stopped = true;
}

int review_better_square(const Play *play) {
    int index = play->review.step - 1;
    const Verdicts *verdicts = &play->review.verdicts;
    return index >= 0 && verdicts_is_mistake(verdicts, index) ? verdicts->of[index].square
                                                              : NO_SQUARE;
}

Doubt review_doubt(const Play *play) {
    int index = play->review.step - 1;
    const Verdicts *verdicts = &play->review.verdicts;
    if (index < 0)
        return (Doubt){.square = NO_SQUARE};
    MoveVerdict verdict = verdicts->of[index];
    if (verdict.played.proven && verdict.played.outlook != DRAWS && !play->board.over)
        return (Doubt){index, verdicts->record.moves[index], true};
    bool missed_win = verdicts_is_mistake(verdicts, index) && verdict.alternative.outlook == WINS &&
                      verdict.alternative.proven;
    return (Doubt){index, missed_win ? verdict.square : NO_SQUARE, false};
}
