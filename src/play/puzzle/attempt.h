// One puzzle being solved: the solver moves, and the computer defends or refutes.
#ifndef TTT_PLAY_PUZZLE_ATTEMPT_H
#define TTT_PLAY_PUZZLE_ATTEMPT_H

#include "play/puzzle/state.h"

void attempt_begin(Play *play, const Puzzle *puzzle, PuzzleProgress progress);

// The attempt as the store keeps it, and back. Going on fails, and changes nothing, if the entry
// has no step, or one that does not lead to a win.
BegunPuzzle attempt_as_entry(const Attempt *attempt);
bool attempt_go_on(Play *play, const BegunPuzzle *begun);

// Returns to the solver's turn, or to the solved puzzle, from wherever play has gone since.
void attempt_resume(Play *play, NewsKind news);

// The board at the solver's turn, and how many moves they have left there.
Board attempt_board(const Attempt *attempt);
int attempt_moves_left(const Attempt *attempt);

void attempt_place(Play *play, int square);

// Whether the solver's latest move was wrong. That stays so until they move or ask for help.
bool attempt_has_missed(const Attempt *attempt);

void attempt_give_help(Play *play);

// Milliseconds until the reply appears or a wrong move is taken back, or NO_DEADLINE; and that
// step.
int attempt_deadline(const Play *play);
void attempt_step(Play *play);

#endif
