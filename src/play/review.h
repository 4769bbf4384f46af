// A game is stepped through, while the engine finds its lesson and then judges its moves.
#ifndef TTT_PLAY_REVIEW_H
#define TTT_PLAY_REVIEW_H

#include "app/actions.h"

typedef struct {
    Game game;
    int step;        // moves shown
    bool steered;    // the player has chosen a step, so the review no longer does
    bool stopped;    // and judges no further moves
    bool has_sought; // the lesson, which comes before the verdicts
    Lesson lesson;
    Verdicts verdicts;
    Verdicts earlier; // of less effort, which stand again if thinking longer is stopped
    int subject;      // of its jobs, which outlast a step to another board
} Review;

extern const Activity REVIEW;
extern const Action REVIEW_ACTIONS[];

void review_open(Play *play, const Game *game);

// The lesson, if the move shown is its move; or NULL.
const Lesson *review_shown_lesson(const Review *review);

// Whether the review has yet to find the move on which it opens.
bool review_is_opening(const Review *review);

// The square that was better than the move shown, or NO_SQUARE.
int review_better_square(const Review *review);

#endif
