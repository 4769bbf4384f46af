// The sentences that explain moves: hints, values and reviews.
#ifndef TTT_VIEW_TEACHING_H
#define TTT_VIEW_TEACHING_H

#include "session/review.h"

// The best square with a reason that follows from the position: "b2 blocks X's row".
void teach_hint(Text *text, const Board *board, const Advice *advice);

// "wins in 2", "draws", "probably loses in 4". The number counts the deciding player's moves.
void teach_value(Text *text, Value value);

// The same as a shape and a number, for small squares: "▲2".
void teach_value_briefly(Text *text, Value value);

// "O played c3, which loses; b2 draws", for the move with this index.
void teach_review_move(Text *text, const Review *review, int index);

// How far judging has come, or what it found.
void teach_review_summary(Text *text, const Review *review);

#endif
