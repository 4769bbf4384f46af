#include "app/rematch.h"

#include "app/seating.h"
#include "app/starting.h"

// Both friends may ask for the rematch. Its id follows from the game before, but for the lowest
// bit, which is the mark that starts: so each device can tell that the two are one wish.
static GameId rematch_id(GameId previous, Mark starter) {
    return (game_id_from_text(previous, "rematch") & ~(GameId)1) | starter;
}

const Game *rival_rematch(const App *app, GameId id) {
    return games_find(&app->store.games, id ^ 1);
}

static const Game *find_rematch(const App *app, const Game *previous) {
    GameId id = rematch_id(previous->id, MARK_X);
    const Game *found = games_find(&app->store.games, id);
    return found ? found : rival_rematch(app, id);
}

// The friends keep their marks, and whoever asks moves first.
static void start_rematch(App *app) {
    const Game *latest = &shown_play(app)->game;
    for (const Game *next; (next = find_rematch(app, latest)); latest = next)
        if (game_phase(next) != ENDED) {
            bring_to_board(app, next, GAME_OPENED);
            return;
        }
    Mark friend = game_mark_of(&shown_play(app)->game, FRIEND);
    Game game = blank_game(app, shown_play(app)->tab, &latest->record.rules);
    game.id = rematch_id(latest->id, other_mark(friend));
    game.record.first = other_mark(friend);
    game.seats[friend].occupant = FRIEND;
    game.clock_started = true;
    bring_to_board(app, &game, GAME_BEGUN);
}

void start_again(App *app) {
    (game_has(&shown_play(app)->game, FRIEND) ? start_rematch : start_game)(app);
}
