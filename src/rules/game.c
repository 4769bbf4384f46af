#include "rules/game.h"

void game_board(const Game *game, int count, Board *board) {
    board_init(board, &game->rules, game->first);
    for (int i = 0; i < count; i++)
        board_place(board, game->moves[i]);
}
