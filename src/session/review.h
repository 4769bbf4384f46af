// A finished game, judged move by move. Judging runs from the end backwards: each move's value
// follows from the position after it, so only its best alternative has to be searched for.
#ifndef TTT_SESSION_REVIEW_H
#define TTT_SESSION_REVIEW_H

#include "session/job.h"
#include "session/match.h"

typedef struct {
    Value played, alternative; // UNRATED until judged
    int square;                // of the alternative
} Verdict;

typedef struct {
    bool open;
    Match match;
    int step;     // moves shown
    Board board;  // after those
    bool steered; // the player has chosen a step, so the review no longer does
    int unjudged; // the moves before this index still wait
    bool stopped;
    Verdict verdicts[MAX_SQUARES];
} Review;

void review_open(Review *review, const Match *finished);
void review_go_to(Review *review, int step);
bool review_is_judging(const Review *review);

// Only while it is judging.
void review_job(const Review *review, Job *job);
void review_accept(Review *review, const Advice *advice);

// Whether the move with this index changed the result.
bool review_is_mistake(const Review *review, int index);

#endif
