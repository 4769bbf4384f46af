// What sets a puzzle apart from any other won position.
#ifndef TTT_COACH_PUZZLE_QUALITY_H
#define TTT_COACH_PUZZLE_QUALITY_H

#include "coach/puzzle.h"

// `board` is the puzzle's position. False too if the engine's work runs out.
bool is_worth_solving(Engine *engine, const Board *board, const Puzzle *puzzle);

#endif
