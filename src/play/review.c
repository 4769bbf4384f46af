#include "play/review.h"

#include "base/numbers.h"

void review_open(Play *play, const Game *finished) {
    Review *review = &play->review;
    *review = (Review){.game = *finished,
                       .step = finished->played,
                       .number = review->number + 1,
                       .resumes = play->phase == REVIEWING ? review->resumes : play->phase};
    Record record = game_played_record(finished);
    verdicts_begin(&review->verdicts, &record, 0);
    play_enter(play, REVIEWING);
    play_report(play, REVIEW_OPENED);
}

void review_close(Play *play) {
    if (play->phase != REVIEWING)
        return;
    play_enter(play, play->review.resumes);
    play_report(play, GAME_OPENED);
}

void review_go_to(Play *play, int step) {
    if (play->phase != REVIEWING)
        return;
    play->review.steered = true;
    play->review.step = clamp(step, 0, play->review.game.played);
    play_enter(play, REVIEWING);
    play_report(play, REVIEW_STEPPED);
}

bool review_is_judging(const Play *play) {
    return play->phase == REVIEWING && play->review.verdicts.unjudged > 0 && !play->review.stopped;
}

void review_accept(Play *play, const Advice *advice) {
    verdicts_accept(&play->review.verdicts, advice);
    int deciding = verdicts_deciding_move(&play->review.verdicts);
    if (deciding >= 0 && !play->review.steered)
        review_go_to(play, deciding + 1);
}

int review_better_square(const Play *play) {
    int index = play->review.step - 1;
    const Verdicts *verdicts = &play->review.verdicts;
    return index >= 0 && verdicts_is_mistake(verdicts, index) ? verdicts->of[index].square
                                                              : NO_SQUARE;
}
