// Exact questions about wins in a few moves, on which puzzles rest. Moves are the winner's alone.
// Not for misère.
#ifndef TTT_COACH_SHORT_WINS_H
#define TTT_COACH_SHORT_WINS_H

#include "search/continuation.h"
#include "search/methods.h"

enum { LONGEST_WIN = 8 };

// Work is in the units of budget_charge. With no more than REPLY_WORK for a whole line, each reply
// in it is proved to be the most stubborn.
enum { REPLY_WORK = 25 * MS_OF_WORK };

// An engine in the first ENGINE_MIN_BYTES of the host's memory, so that neither the host's size nor
// its past can change an answer. The host forgets what it has learned. Its clock is still read, as
// a sign of life, but stops nothing.
Engine borrow_engine(Engine *host);

// Empties the table, and allows so much work from now on.
void begin_afresh(Engine *engine, int work);

// `move` gets the first move of a win by the side to move.
Proof wins_within(Engine *engine, const Board *board, Mark winner, int moves, int *move);

// Whether the side to move wins by the square. `moves` counts that one.
Proof wins_by(Engine *engine, const Board *board, int square, int moves);

// The fewest moves in which the side to move wins. 0 if that is more than `most`, or undecided.
int quickest_win(Engine *engine, const Board *board, int most);

// The first of the ranked moves after which the opponent has no proved win in so many, or
// NO_SQUARE.
int first_defence(Engine *engine, const Board *board, const Ranking *ranking, int moves);

// The rest of a game that `winner` is proved to win in `moves`, against the most stubborn defence.
// Of equal replies it takes the one that blocks most. False if the work ran out.
bool play_out(Engine *engine, const Board *board, Mark winner, int moves, Continuation *line);

// The same, with another order for equal replies.
typedef void RankReplies(const Board *board, Ranking *ranking);
bool play_out_by(Engine *engine, const Board *board, Mark winner, int moves, RankReplies *rank,
                 Continuation *line);

#endif
