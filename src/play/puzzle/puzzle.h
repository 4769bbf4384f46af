// The activity of solving puzzles.
#ifndef TTT_PLAY_PUZZLE_PUZZLE_H
#define TTT_PLAY_PUZZLE_PUZZLE_H

#include "app/actions.h"

extern const Activity PUZZLE;
extern const Action PUZZLE_ACTIONS[], LEARN_ACTIONS[];

#endif
