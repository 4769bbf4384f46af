// The REVIEWING phase: a game is stepped through, while the game in play waits.
#ifndef TTT_PLAY_REVIEW_H
#define TTT_PLAY_REVIEW_H

#include "play/play.h"
#include "play/side_line.h"

void review_open(Play *play, const Game *game);
void review_go_to(Play *play, int step);

bool review_is_judging(const Play *play);

// Takes the answer to the verdicts' next inquiry.
void review_accept(Play *play, const Advice *advice);

// Judges the game afresh: with more effort, unless it was stopped.
bool review_can_think_longer(const Play *play);
void review_think_longer(Play *play);

// Keeps what has been judged so far, or else goes back to what less effort had found.
void review_stop(Play *play);

// The square that was better than the move shown, or NO_SQUARE.
int review_better_square(const Play *play);

// The loss that follows from the move shown, or the win that it missed.
Doubt review_doubt(const Play *play);

#endif
