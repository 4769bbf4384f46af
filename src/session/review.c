#include "session/review.h"

#include "base/numbers.h"

// Small positions get time to be proven, and seldom use it. Large ones use all that they get.
enum { PROVABLE_SQUARES = 25, PROVABLE_MS = 2000, ESTIMATED_MS = 300 };

static void show_step(Review *review, int step) {
    review->step = clamp(step, 0, review->match.played);
    record_board(&review->match.game, review->step, &review->board);
}

void review_go_to(Review *review, int step) {
    review->steered = true;
    show_step(review, step);
}

// Notes the best that the latest unjudged position offers, which is what the move before it gave
// away. A winning move cannot be a mistake, so it is passed at once.
static void pass_back(Review *review, Value best) {
    while (--review->unjudged > 0) {
        best = (Value){(uint8_t)(WINS + LOSES - best.outlook), 0, best.proven};
        review->verdicts[review->unjudged - 1].played = best;
        if (best.outlook != WINS)
            return;
    }
}

void review_open(Review *review, const Match *finished) {
    *review = (Review){.open = true, .match = *finished, .unjudged = finished->played + 1};
    show_step(review, finished->played);
    pass_back(review, value_of(&review->board, review->board.winner, 0, true));
}

bool review_is_judging(const Review *review) {
    return review->open && review->unjudged > 0 && !review->stopped;
}

void review_job(const Review *review, Job *job) {
    job->kind = JOB_ALTERNATIVE;
    record_board(&review->match.game, review->unjudged - 1, &job->board);
    job->played = review->match.game.moves[review->unjudged - 1];
    job->time_ms = job->board.open <= PROVABLE_SQUARES ? PROVABLE_MS : ESTIMATED_MS;
}

bool review_is_mistake(const Review *review, int index) {
    const Verdict *verdict = &review->verdicts[index];
    return verdict->alternative.outlook > verdict->played.outlook;
}

void review_accept(Review *review, const Advice *advice) {
    int index = review->unjudged - 1;
    Verdict *verdict = &review->verdicts[index];
    verdict->square = advice->best;
    if (advice->best != NO_SQUARE)
        verdict->alternative = advice->values[advice->best];

    bool mistake = review_is_mistake(review, index);
    Value best = mistake ? verdict->alternative : verdict->played;
    best.proven = best.outlook == WINS ? best.proven : advice->complete && verdict->played.proven;
    // The latest mistake is the one that decided the game.
    if (mistake && !review->steered)
        review_go_to(review, index + 1);
    pass_back(review, best);
}
