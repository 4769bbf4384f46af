#include "play/game/rematch.h"

#include "play/game/starting.h"

// Both friends may ask for the rematch. Its id follows from the game before, but for the lowest
// bit, which is the mark that starts: so each device can tell that the two are one wish.
static GameId rematch_id(GameId previous, Mark starter) {
    return (game_id_from_text(previous, "rematch") & ~(GameId)1) | starter;
}

const Game *twin_rematch(const App *app, GameId id) {
    return games_find(&app->store.games, id ^ 1);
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
