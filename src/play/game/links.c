#include "play/game/links.h"

#include "play/game/rematch.h"
#include "play/game/starting.h"

static void open_as_new(Play *play, const Link *link, GameId id) {
    Game game = {
        .id = id, .record = link->record, .played = link->record.count, .scoring = WATCHED};
    game_set_tab(&game, play->tab->name);
    if (game_is_blank(&game))
        game.id = fresh_game_id(play->app);
    if (link->receiver != NO_MARK && id == link->id) {
        game.seats[other_mark(link->receiver)].occupant = FRIEND;
        game.sent = game.played;
        game.scoring = SCORED;
    } else if (link->id != NO_GAME_ID && id != link->id) {
        game.scoring = PRACTICE;
        app_tell(play->app, SENTENCE("notice.link-differs"));
    }
    bring_to_board(play, &game, BOARD_OPENED);
}

static bool is_earlier_stage(const Record *linked, const Game *game) {
    return linked->count <= game->played && records_agree(linked, &game->record, linked->count);
}

// Moves that someone else made for the computer would not be its own.
static bool continues(const Record *linked, const Game *game) {
    return !game_has(game, COMPUTER) && records_agree(linked, &game->record, game->played);
}

static void open_known(App *app, const Record *linked, Game game) {
    if (linked->count < game.played)
        app_tell(app, SENTENCE("notice.link-is-old"));
    else if (linked->count == game.sent && game_phase(&game) == ENDED && game.sent > 0)
        app_tell(app, SENTENCE("notice.link-has-ended"));
    bool moves_on = linked->count > game.played;
    while (game.played < linked->count)
        game_add_move(&game, linked->moves[game.played]);
    if (moves_on && game_has(&game, FRIEND))
        game.sent = game.played;
    bring_to_board(app_show_tab_for_game(app, game.tab), &game, BOARD_OPENED);
}

// Where both friends have started the rematch, both devices show the one that X starts.
static void choose_between_rematches(Play *play, GameId opened) {
    App *app = play->app;
    const Game *twin = twin_rematch(app, opened);
    if (!twin || twin->played != 1)
        return;
    app_settle(app);
    if (twin->record.first == MARK_X)
        bring_to_board(app_show_tab_for_game(app, twin->tab), twin, BOARD_OPENED);
    app->notice = (Notice){.words = SENTENCE("notice.two-rematches")};
}

// A plain record has no id, and gets the same one each time it is opened. So does a link that
// contradicts the game that has its id.
void open_game_link(Play *play, const Link *link) {
    const Record *record = &link->record;
    GameId id = link->id != NO_GAME_ID ? link->id : game_id_from_record(NO_GAME_ID, record);
    const Game *known;
    while ((known = games_find(&play->app->store.games, id)) && !is_earlier_stage(record, known) &&
           !continues(record, known))
        id = game_id_from_record(id, record);
    if (known) {
        open_known(play->app, record, *known);
        return;
    }
    open_as_new(play, link, id);
    if (link->receiver != NO_MARK && record->count == 1)
        choose_between_rematches(play, id);
}
