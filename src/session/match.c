#include "session/match.h"

void match_board(const Match *match, Board *board) {
    record_board(&match->game, match->played, board);
}

bool match_is_over(const Match *match) {
    Board board;
    match_board(match, &board);
    return board.over;
}

bool match_continues(const Match *later, const Match *earlier) {
    const Record *game = &later->game;
    bool same = rules_equal(&game->rules, &earlier->game.rules) &&
                game->first == earlier->game.first && later->played >= earlier->played;
    for (int i = 0; same && i < earlier->played; i++)
        same = game->moves[i] == earlier->game.moves[i];
    return same;
}

bool match_stands_as(const Match *a, const Match *b) {
    return a->played == b->played && match_continues(a, b);
}
