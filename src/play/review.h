// The REVIEWING phase: a finished game is stepped through, while the game in play waits.
#ifndef TTT_PLAY_REVIEW_H
#define TTT_PLAY_REVIEW_H

#include "play/play.h"

void review_open(Play *play, const Game *finished);
void review_close(Play *play);
void review_go_to(Play *play, int step);

bool review_is_judging(const Play *play);

// Takes the answer to the verdicts' next inquiry.
void review_accept(Play *play, const Advice *advice);

// The square that was better than the move shown, or NO_SQUARE.
int review_better_square(const Play *play);

#endif
