#include "play/game/links.h"

#include "play/game/rematch.h"
#include "play/game/starting.h"

// Until a move is made here, the latest link says which side is this device's. In a game that
// others have finished, neither is.
static void take_side(Game *game, Mark receiver) {
    Board board;
    game_board(game, &board);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        game->seats[mark].occupant =
            receiver != NO_MARK && mark != receiver && !board.over ? FRIEND : PERSON;
    if (game_has(game, FRIEND))
        game->sent = game->played;
}

static void open_as_new(Play *play, const Link *link, GameId id, Scoring scoring) {
    Game game = {
        .id = id, .record = link->record, .played = link->record.count, .scoring = scoring};
    game_set_tab(&game, play->tab->name);
    if (game_is_blank(&game) && link->receiver == NO_MARK)
        game.id = fresh_game_id(play->app);
    if (scoring == WATCHED)
        take_side(&game, link->receiver);
    bring_to_board(play, &game, BOARD_OPENED);
}

static void open_known(App *app, const Link *link, Game game) {
    const Record *linked = &link->record;
    if (linked->count < game.played)
        app_tell(app, SENTENCE("notice.link-is-old"));
    else if (linked->count == game.sent && game_phase(&game) == ENDED && game.sent > 0)
        app_tell(app, SENTENCE("notice.link-has-ended"));
    bool moves_on = linked->count > game.played;
    while (game.played < linked->count)
        game_add_move(&game, linked->moves[game.played]);
    if (moves_on && game.scoring == WATCHED)
        take_side(&game, link->receiver);
    else if (moves_on)
        game.sent = game.played;
    Play *play = app_show_tab_for_game(app, game.tab);
    bring_to_board(play, &game, BOARD_OPENED);
    drop_own_rematch(play);
}

// A link may show an earlier stage of any game. It may bring further only a game with a friend, or
// one in which this device has no part: elsewhere, the new moves would be made for its players.
static bool belongs_to(const Link *link, const Game *game) {
    const Record *linked = &link->record;
    if (!records_agree(linked, &game->record, lesser(linked->count, game->played)))
        return false;
    // A plain record asks for its own position, whatever was played from there.
    if (link->id == NO_GAME_ID)
        return linked->count == game->played;
    return linked->count <= game->played || game_has(game, FRIEND) ||
           (game->scoring == WATCHED && !game_has(game, COMPUTER));
}

// Where the link's own id is taken by another game, it gets one that follows from its moves, so
// that opening it again makes no further copy.
void open_game_link(Play *play, const Link *link) {
    const Record *record = &link->record;
    if (open_rematch_instead(play, link))
        return;
    GameId own_id = link->id != NO_GAME_ID ? link->id : game_id_from_record(NO_GAME_ID, record);
    GameId id = own_id;
    const Game *known;
    while ((known = games_find(&play->app->store.games, id)) && !belongs_to(link, known))
        id = game_id_from_record(id, record);
    if (known) {
        open_known(play->app, link, *known);
        return;
    }
    if (id != own_id && link->id != NO_GAME_ID)
        app_tell(play->app, SENTENCE("notice.link-differs"));
    open_as_new(play, link, id, id == own_id ? WATCHED : PRACTICE);
    drop_own_rematch(play);
}
