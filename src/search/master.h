// The strongest play: a proof where the budget allows one, and otherwise an estimate.
#ifndef TTT_SEARCH_MASTER_H
#define TTT_SEARCH_MASTER_H

#include "search/estimate.h"

// The game must not be over.
int master_move(Engine *engine, const Board *board, Random *random);

// Master's move, and what it makes of the position.
typedef struct {
    int move;
    bool proven;
    Mark winner; // NO_MARK in a proven draw, and where an estimate finds no forced win
    int lead;    // without either, as Estimate.worth
} Opinion;

// Unlike master_move, it also takes its time over a forced move.
Opinion master_opinion(Engine *engine, const Board *board, Random *random);

#endif
