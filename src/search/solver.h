// Results under best play, in any variant, from yes-or-no answers to claims.
#ifndef TTT_SEARCH_SOLVER_H
#define TTT_SEARCH_SOLVER_H

#include "search/methods.h"

enum { UNKNOWN_PLIES = -1 };

typedef struct {
    bool known;  // false if the budget ran out, and then nothing else holds
    Mark winner; // NO_MARK for a draw
    int move;    // keeps that result; NO_SQUARE if the game is over
    // Marks still to be placed when the winner hurries and the loser delays. UNKNOWN_PLIES in a
    // draw, and until it has been measured.
    int plies;
} Solution;

Solution solve(Engine *engine, const Board *board);

// Finds the `plies` of a won position, with the move that hurries or delays most. If the budget
// runs out they stay unknown, and the move is the best that was found.
void measure_plies(Engine *engine, const Board *board, Solution *solution);

// The same two for the position after a move. `plies` counts that move too.
Solution solve_move(Engine *engine, const Board *board, int square);
void measure_move(Engine *engine, const Board *board, Solution *solution);

// Every legal move in reading order, each with its `plies` if time allows. Returns how many. No
// move starves the others of time, and the move of the position's own solution is always marked.
int solve_moves(Engine *engine, const Board *board, Solution solutions[MAX_SQUARES]);

#endif
