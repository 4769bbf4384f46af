#include "play/game/rematch.h"

#include "play/game/saving.h"
#include "play/game/starting.h"

// Both friends may ask for the rematch. Its id follows from the game before, but for the lowest
// bit, which is the mark that starts: so each device can tell that the two are one wish.
static GameId rematch_id(GameId previous, Mark starter) {
    return (game_id_from_text(previous, "rematch") & ~(GameId)1) | starter;
}

static const Game *twin_rematch(const App *app, GameId id) {
    return games_find(&app->store.games, id ^ 1);
}

bool open_rematch_instead(Play *play, const Link *link) {
    App *app = play->app;
    const Game *twin = twin_rematch(app, link->id), *own = games_find(&app->store.games, link->id);
    if (link->id == NO_GAME_ID || link->record.first != MARK_O || link->record.count > 1 || !twin ||
        twin->played == 0 || (own && own->played > 1))
        return false;
    bring_to_board(app_show_tab_for_game(app, twin->tab), twin, BOARD_OPENED);
    app_tell(app, SENTENCE("notice.two-rematches"));
    return true;
}

void drop_own_rematch(Play *play) {
    const Game *twin = twin_rematch(play->app, game_of(play)->id);
    if (!twin || twin->record.first != MARK_O || twin->played > 1 || game_is_removed(twin))
        return;
    set_removed(play->app, twin, true);
    play->app->notice = (Notice){.words = SENTENCE("notice.two-rematches")};
}

static const Game *find_rematch(const Play *play, const Game *previous) {
    GameId id = rematch_id(previous->id, MARK_X);
    const Game *found = games_find(&play->app->store.games, id);
    return found ? found : twin_rematch(play->app, id);
}

// The friends keep their marks, and whoever asks moves first.
void start_rematch(Play *play) {
    const Game *latest = game_of(play);
    for (const Game *next; (next = find_rematch(play, latest)); latest = next)
        if (game_phase(next) != ENDED) {
            bring_to_board(play, next, BOARD_OPENED);
            return;
        }
    Mark friend = game_mark_of(game_of(play), FRIEND);
    Game game = blank_game(play, &latest->record.rules);
    game.id = rematch_id(latest->id, other_mark(friend));
    game.record.first = other_mark(friend);
    game.seats[friend].occupant = FRIEND;
    game.clock_started = true;
    bring_to_board(play, &game, BOARD_BEGUN);
}
