#include "view/link.h"

#include "notation/squares.h"
#include "view/output.h"

Link game_link(const Game *game) {
    Link link = {
        .id = game->id, .receiver = game_mark_of(game, FRIEND), .record = game_played_record(game)};
    if (!game_has(game, PERSON))
        link.receiver = NO_MARK;
    // Before the first move, a link invites the friend to make it. Any other is just a board.
    if (game_is_blank(game) && link.receiver == NO_MARK)
        link.id = NO_GAME_ID;
    else if (game_is_blank(game))
        link.receiver = game->record.first;
    __builtin_memcpy(link.tab, game->tab, sizeof link.tab);
    return link;
}

void view_link(Text *json, const Link *link, Message about) {
    JSON_WRITTEN(json, "link", link_write, link);
    json_words(json, "aboutLink", about);
}

void view_moves(Text *json, const Record *record, int count) {
    json_open(json, "moves", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_mark(json, "mark", record_mover(record, i));
        json_string(json, "square", square_name(&record->rules, record->moves[i]).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}
