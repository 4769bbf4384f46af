// The line of play that a search of Ultimate is following, and the order in which it tries moves.
#ifndef TTT_SEARCH_ULTIMATE_MOVES_H
#define TTT_SEARCH_ULTIMATE_MOVES_H

#include "search/engine.h"
#include "search/ultimate/position.h"

typedef struct {
    Bitboards position;
    int count;             // of the moves not yet taken
    int moves[MOST_MOVES]; // each with its promise above its low byte
} Ply;

// It lies at the start of the engine's scratch, which keeps the stack small.
typedef struct {
    Engine *engine;
    SetTables sets;
    int history[2][MOVE_CODES]; // how well each move has done lately
    Ply plies[MOST_MOVES + 1];
} Walk;

Walk *walk_begin(Engine *engine, const Board *board);

// Tells positions apart, for a transposition table. Each use of one table has its own `purpose`.
uint64_t ply_key(const Ply *ply, int purpose);

// Lists the legal moves. A `favourite` among them will be taken first.
void ply_list_moves(const Walk *walk, Ply *ply, int favourite);

// Takes the most promising move off the list, and plays it into the next ply.
int ply_take_move(const Walk *walk, Ply *ply);

// Credits the move that refuted the ply's position, at the cost of those that were taken before it.
void ply_reward(Walk *walk, const Ply *ply, int taken, int amount);

#endif
