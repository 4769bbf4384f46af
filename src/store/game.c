#include "store/game.h"

#include "base/numbers.h"
#include "notation/record_text.h"

void game_board(const Game *game, Board *board) {
    record_board(&game->record, game->played, board);
}

Record game_played_record(const Game *game) {
    Record record = game->record;
    record.count = game->played;
    return record;
}

bool game_is_blank(const Game *game) {
    return game->record.count == 0 && !game->record.set_up && game->room.round == 0;
}

Mark game_mark_of(const Game *game, Occupant occupant) {
    Mark mark = MARK_X;
    while (mark < NO_MARK && game->seats[mark].occupant != occupant)
        mark++;
    return mark;
}

Level game_level_beaten(const Game *game, Mark winner) {
    if (winner == NO_MARK || game->aided || game->scoring == PRACTICE || game->record.set_up)
        return LEVEL_RANDOM;
    const Seat *loser = &game->seats[other_mark(winner)];
    return loser->occupant == COMPUTER ? loser->level : LEVEL_RANDOM;
}

void game_set_tab(Game *game, const char *name) {
    Text text = TEXT_OVER(game->tab);
    text_add(&text, name);
}

void game_add_move(Game *game, int square) {
    Record *record = &game->record;
    bool has_undone = game->played < record->count;
    if (!has_undone || record->moves[game->played] != square) {
        if (has_undone) {
            game->aided = true;
            game->rewrites++;
            game->replaced = greater(game->replaced, record->count);
        }
        game->given = lesser(game->given, game->played);
        record->moves[game->played] = (uint8_t)square;
        record->count = game->played + 1;
    }
    game->played++;
}

void game_make_practice(Game *game, GameId id) {
    game->id = id;
    game->scoring = PRACTICE;
    game->rival_after = (RivalState){0};
    game->rival_before = 0;
    game->sent = game->rewrites = game->replaced = game->imports = game->removals = 0;
    game->room = (Room){0};
    for (Seat *seat = game->seats; seat < game->seats + 2; seat++)
        if (seat->occupant == FRIEND)
            seat->occupant = PERSON;
}

GameId game_id_from_text(GameId base, const char *text) {
    uint64_t hash = scramble(base + 1);
    for (; *text; text++)
        hash = scramble(hash + (unsigned char)*text);
    GameId id = hash >> (64 - ID_BITS);
    return id == NO_GAME_ID ? 1 : id;
}

GameId game_id_from_record(GameId base, const Record *record) {
    char buffer[RECORD_BYTES];
    Text text = TEXT_OVER(buffer);
    record_write(&text, record, record->count);
    return game_id_from_text(base, buffer);
}
