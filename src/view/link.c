#include "view/link.h"

#include "notation/squares.h"
#include "view/output.h"

Link game_link(const Game *game) {
    Link link = {.id = game_is_blank(game) ? NO_GAME_ID : game->id,
                 .receiver = game_is_blank(game) ? NO_MARK : game_mark_of(game, FRIEND),
                 .record = game_played_record(game)};
    __builtin_memcpy(link.tab, game->tab, sizeof link.tab);
    return link;
}

void view_link(Text *json, const Link *link, Message about, bool lists_moves) {
    const Record *record = &link->record;
    JSON_WRITTEN(json, "link", link_write, link);
    json_words(json, "aboutLink", about);
    json_open(json, "moves", '[');
    for (int i = 0; lists_moves && i < record->count; i++) {
        json_open(json, NULL, '{');
        json_mark(json, "mark", record_mover(record, i));
        json_string(json, "square", square_name(&record->rules, record->moves[i]).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}
