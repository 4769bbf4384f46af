// Positions that ask for a move that does not lose. As in short_wins.h, all work is counted.
#ifndef TTT_COACH_DEFENCE_H
#define TTT_COACH_DEFENCE_H

#include "coach/puzzle.h"

// In how many moves the opponent wins after this one; MOVE_HOLDS if it is proved that they cannot;
// or MOVE_UNCLEAR. A large line game cannot be solved, so there a move holds if it is proved to
// allow no win in DEFENCE_HORIZON moves.
enum { MOVE_HOLDS = 0, MOVE_UNCLEAR = -1, DEFENCE_HORIZON = 4 };
int loses_in(Engine *engine, const Board *board, int square);

// The puzzle at the end of a game in which every move is decided, some lose, and some do not.
bool defence_at(Engine *engine, const Record *record, Puzzle *puzzle);

// A move is refused only with a proof that it loses.
void defence_judge(Engine *engine, const Board *board, int square, PuzzleReply *reply);

#endif
