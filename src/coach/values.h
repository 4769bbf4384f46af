// The value of every move that can be proved. Advice looks only for the best move, and may stop at
// one that is hard before it comes to another that loses at once.
#ifndef TTT_COACH_VALUES_H
#define TTT_COACH_VALUES_H

#include "coach/advice.h"

// The others are left UNRATED. The game must not be over.
void prove_values(Engine *engine, const Board *board, Value values[MAX_SQUARES]);

#endif
