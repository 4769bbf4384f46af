// Exact questions about wins in a few moves, on which puzzles rest. Moves are the winner's alone.
// Not for misère.
#ifndef TTT_COACH_SHORT_WINS_H
#define TTT_COACH_SHORT_WINS_H

#include "search/continuation.h"

enum { LONGEST_WIN = 8 };

// An engine in the first ENGINE_MIN_BYTES of the host's memory, so that neither the host's size nor
// its past can change an answer. The host forgets what it has learned.
Engine borrow_engine(Engine *host);

// Empties the table, and allows the work of so many milliseconds from now on.
void begin_afresh(Engine *engine, int work_ms);

// Whether the side to move wins in so many moves, by the square and with that move counted.
Proof wins_by(Engine *engine, const Board *board, int square, int moves);

// The fewest moves in which the side to move wins. 0 if that is more than `most`, or undecided.
int quickest_win(Engine *engine, const Board *board, int most);

// Adds the rest of a game that `winner` is proved to win in `moves`: the quickest attack against
// the most stubborn defence. Of equal moves it takes the most promising. False if the work ran out.
bool play_out(Engine *engine, const Board *board, Mark winner, int moves, Continuation *line);

// `prove`, for a claim about `moves`.
Proof wins_within(Engine *engine, const Board *board, Mark winner, int moves, int *move);

#endif
