// What can be done in the Games dialog, with the list of games and the score.
#include "app/window.h"
#include "play/game/game.h"
#include "play/game/starting.h"
#include "play/review.h"

// A game goes on in its own tab, or is reviewed there if it has ended.
static void open_listed(Play *play, const char *id_digits) {
    App *app = play->app;
    GameId id;
    const Game *game = game_id_scan(&id_digits, &id) ? games_find(&app->store.games, id) : NULL;
    if (!game)
        return;
    app->dialog = NO_DIALOG;
    play = app_show_tab_for_game(app, game->tab);
    if (game_phase(game) == ENDED && game->played > 0)
        review_open(play, game);
    else
        bring_to_board(play, game, BOARD_OPENED);
}

static bool has_unlisted_games(const Play *play) {
    return play->app->games_listed < play->app->store.games.count;
}

static void list_more_games(Play *play) {
    play->app->games_listed += GAMES_AT_A_TIME;
}

static bool has_score(const Play *play) {
    Score score = store_score(&play->app->store, play->tab->name);
    return score_rows(&score, &(ScoreRow){0}, 1) > 0;
}

static void reset_score(Play *play) {
    store_reset_score(&play->app->store, play->tab->name, app_stamp(play->app));
}

static bool score_was_reset(const Play *play) {
    return *tab_setting(play, TAB_SETTING_RESET);
}

static void undo_reset(Play *play) {
    store_undo_reset(&play->app->store, play->tab->name, app_stamp(play->app));
}

const Action GAME_LIST_ACTIONS[] = {
    {"open-game", .with_text = open_listed},
    {"list-more-games", .plain = list_more_games, .applies = has_unlisted_games},
    {"reset-score", .plain = reset_score, .applies = has_score},
    {"undo-reset", .plain = undo_reset, .applies = score_was_reset},
    {0},
};
