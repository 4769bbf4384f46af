// "Show why": a forced line is stepped through, by itself until the player takes over.
#ifndef TTT_PLAY_WHY_H
#define TTT_PLAY_WHY_H

#include "app/actions.h"

typedef struct {
    Record record; // the moves that were shown, up to `from`, and then the line
    int from;
    Mark winner;
    bool steered;
    bool is_solution; // of a puzzle
} Why;

extern const Activity WHY;
extern const Action WHY_ACTIONS[];

Why *why_open(Play *play, LineToExplain line, const Continuation *continuation);

#endif
