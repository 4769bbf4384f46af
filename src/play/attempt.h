// The phases of a puzzle: the solver moves, and the computer defends or refutes.
#ifndef TTT_PLAY_ATTEMPT_H
#define TTT_PLAY_ATTEMPT_H

#include "play/play.h"

static inline bool has_puzzle(const Play *play) {
    return play->attempt.puzzle.wins_in > 0;
}

void attempt_begin(Play *play, const Puzzle *puzzle, Posing posing);

// Returns to the solver's turn, or to the solved puzzle, from wherever play has gone since.
void attempt_resume(Play *play, NewsKind news);

// The board at the solver's turn, and how many moves they have left there.
void attempt_board(const Play *play, Board *board);
int attempt_moves_left(const Play *play);

void attempt_place(Play *play, int square);

// Whether the move on the board waits to be judged; and that judgement.
bool attempt_needs_reply(const Play *play);
void attempt_take_reply(Play *play, const PuzzleReply *reply);

// Whether the solver's latest move was wrong. That stays so until they move or ask for help.
bool attempt_has_missed(const Play *play);

void attempt_give_help(Play *play);

// Milliseconds until the reply appears or a wrong move is taken back, or NO_DEADLINE; and that
// step.
int attempt_deadline(const Play *play);
void attempt_advance(Play *play);

#endif
