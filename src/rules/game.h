// A game is its rules, its first mover and its moves. Every board derives from that.
#ifndef TTT_RULES_GAME_H
#define TTT_RULES_GAME_H

#include "rules/board.h"

typedef struct {
    Rules rules;
    Mark first;
    int count;
    uint8_t moves[MAX_SQUARES];
} Game;

// The board after the first `count` moves.
void game_board(const Game *game, int count, Board *board);

// Who makes the move with this index, counted from 0.
static inline Mark game_mover(const Game *game, int index) {
    return index % 2 == 0 ? game->first : other_mark(game->first);
}

#endif
