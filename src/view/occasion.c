#include "view/occasion.h"

#include "store/rival.h"

static Occasion win_over_computer(const Store *store, const Game *game, Mark winner) {
    Level beaten = game_level_beaten(game, winner);
    bool is_best = beaten > highest_beaten_besides(store, &game->record.rules, game->id);
    return (Occasion){OCCASION_WIN, 1 + (beaten >= LEVEL_HARD) + is_best, "occasion.you-win",
                      is_best ? "occasion.best-win" : NULL};
}

Occasion occasion_of_game(const Store *store, const Game *game) {
    Board end;
    game_board(game, &end);
    if (!end.over)
        return (Occasion){NO_OCCASION};
    Mark own = game_mark_of(game, PERSON);
    bool has_side = own != NO_MARK && game->seats[other_mark(own)].occupant != PERSON;
    if (!has_side)
        return end.winner == NO_MARK ? (Occasion){OCCASION_TIE} : (Occasion){OCCASION_WIN, 1};
    const Seat *opponent = &game->seats[other_mark(own)];
    if (end.winner == own)
        return opponent->occupant == COMPUTER ? win_over_computer(store, game, own)
                                              : (Occasion){OCCASION_WIN, 2, "occasion.you-win"};
    if (end.winner != NO_MARK)
        return (Occasion){OCCASION_LOSS, .remark_id = "occasion.good-try"};
    return opponent->occupant == COMPUTER && opponent->level == LEVEL_MASTER
               ? (Occasion){OCCASION_TIE, 1, .remark_id = "occasion.held-master"}
               : (Occasion){OCCASION_TIE};
}

const char *computer_mood(const Board *board, Mark mark) {
    if (board->winner != NO_MARK)
        return board->winner == mark ? "pleased" : "dismayed";
    return !board->over && board->turn == mark ? "thinking" : "idle";
}
