// What can be done in the Games dialog, with the list of games and the score.
#include "app/window.h"
#include "play/game/game.h"
#include "play/game/saving.h"
#include "play/game/starting.h"
#include "play/live/live.h"
#include "play/review.h"

static const Game *listed_game(const App *app, const char *id_digits) {
    GameId id;
    return game_id_scan(&id_digits, &id) ? games_find(&app->store.games, id) : NULL;
}

// A game goes on in its own tab, or is reviewed there if it has ended and no rematch can follow.
static void open_listed(Play *play, const char *id_digits) {
    App *app = play->app;
    const Game *game = listed_game(app, id_digits);
    if (!game)
        return;
    app->dialog = NO_DIALOG;
    play = app_show_tab_for_game(app, game->tab);
    if (game_phase(game) == ENDED && game->played > 0 && !live_room_is_open(app, game))
        review_open(play, game);
    else
        bring_to_board(play, game, BOARD_OPENED);
}

// A game that is on a board leaves that too.
static void remove_listed(Play *shown, const char *id_digits) {
    App *app = shown->app;
    const Game *game = listed_game(app, id_digits);
    if (!game)
        return;
    Removal removal = {game->id};
    FOR_EACH_PLAY(play, app) {
        if (!holds_games(play) || game_of(play)->id != removal.id)
            continue;
        removal.was_on_board = true;
        start_game(play);
        game_of(play)->clock_started = false;
        if (play->tab->result_ms != RESULT_STAYS)
            turns_enter_attract(play);
    }
    set_removed(app, game, true);
    if (app->removal_count < COUNT_OF(app->removals))
        app->removals[app->removal_count++] = removal;
    app->notice = (Notice){.words = SENTENCE("notice.game-removed")};
}

static bool can_put_back(const Play *play) {
    return play->app->removal_count > 0;
}

// It goes back to its board too, unless another game has begun there.
static void put_back(Play *shown) {
    App *app = shown->app;
    Removal removal = app->removals[--app->removal_count];
    const Game *game = games_find(&app->store.games, removal.id);
    if (!game)
        return;
    set_removed(app, game, false);
    FOR_EACH_PLAY(play, app) {
        if (removal.was_on_board && holds_games(play) && game_is_blank(game_of(play)) &&
            string_equal(play->tab->name, game->tab))
            turns_show(play, game, NO_NEWS);
    }
}

static bool has_unlisted_games(const Play *play) {
    return play->app->games_listed < games_count_shown(&play->app->store.games);
}

static void list_more_games(Play *play) {
    play->app->games_listed += GAMES_AT_A_TIME;
}

static bool has_score(const Play *play) {
    Score score = store_score(&play->app->store, play->tab->name);
    return score_rows(&score, NULL, 0) > 0;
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
    {"remove-game", .with_text = remove_listed},
    {"undo-remove", .plain = put_back, .applies = can_put_back},
    {"list-more-games", .plain = list_more_games, .applies = has_unlisted_games},
    {"reset-score", .plain = reset_score, .applies = has_score},
    {"undo-reset", .plain = undo_reset, .applies = score_was_reset},
    {0},
};
