#include "play/game/ending.h"

#include "store/rival.h"

enum { LOPSIDED_GAMES = 3 };

// Whether the games against the computer just before this one were the same match, and went the
// same way.
static bool ends_a_run(const GameList *list, const Game *game, Mark computer, Mark winner) {
    int run = 1;
    for (int i = -1; run < LOPSIDED_GAMES && (i = games_next_older(list, i)) >= 0;) {
        const Game *earlier = &list->games[i];
        if (earlier->id == game->id || !list->listings[i].over || earlier->scoring != SCORED ||
            !game_has(earlier, COMPUTER))
            continue;
        if (list->listings[i].winner != winner ||
            earlier->seats[computer].level != game->seats[computer].level ||
            !rules_equal(&earlier->record.rules, &game->record.rules))
            break;
        run++;
    }
    return run == LOPSIDED_GAMES;
}

// Once, and not to someone who has found it already.
static void offer_rival(App *app, const Game *game) {
    Mark computer = game_mark_of(game, COMPUTER);
    Board end;
    game_board(game, &end);
    if (computer == NO_MARK || end.winner == NO_MARK || game->scoring != SCORED ||
        *store_setting(&app->store, SETTING_KNOWS_RIVAL) ||
        !ends_a_run(&app->store.games, game, computer, end.winner))
        return;
    store_set(&app->store, SETTING_KNOWS_RIVAL, SETTING_ON, app_stamp(app));
    app->notice.offers_rival = true;
}

void note_ending(App *app, Game *game) {
    rival_note_result(&app->store, game);
    offer_rival(app, game);
}
