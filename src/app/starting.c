#include "app/starting.h"

#include "app/presets.h"
#include "app/storage.h"
#include "base/numbers.h"

static bool with_friend(const App *app) {
    return game_has(&shown_play(app)->game, FRIEND);
}

void bring_to_board(App *app, const Game *game, NewsKind news) {
    Play *play = playing(app);
    Game coming = *game;
    // The store's copy of a running clock is up to a second behind.
    if (coming.id == play->game.id)
        coming.elapsed_ms = greater(coming.elapsed_ms, play->game.elapsed_ms);
    else if (!game_is_blank(&play->game) && game_phase(&play->game) != ENDED)
        app->notice.game_put_away = true;
    teach_if_new(app, &coming.record.rules);
    storage_keep_clock(app, play);
    play_show(play, &coming, news);
}

void start_first_game(App *app, Play *play) {
    Game game = blank_game(app, play->tab, &STANDARD_RULES);
    if (!play->tab->deals_marks && !play->tab->sets_puzzles)
        game.record.first = (Mark)chance_below(app->chance, 2);
    play_show(play, &game, NO_NEWS);
    if (play->tab->result_ms != RESULT_STAYS)
        play_enter_attract(play);
    if (play->tab->sets_puzzles)
        play_enter(play, AWAITING_PUZZLE);
    play->unstored = false;
}

static void begin(App *app, Game game) {
    bring_to_board(app, &game, GAME_BEGUN);
}

void start_game(App *app) {
    const Game *game = &shown_play(app)->game;
    begin(app, local_game(app, &game->record.rules, level_in(game)));
}

void start_with_friend(App *app) {
    begin(app, friendly_game(app, &shown_play(app)->game.record.rules));
}

void start_against(App *app, Level level) {
    const Game *game = &shown_play(app)->game;
    if (level == level_in(game) && !with_friend(app))
        return;
    if (level < LEVELS)
        app_set(app, TAB_SETTING_LEVEL, level_name(level));
    begin(app, local_game(app, &game->record.rules, level));
}

void start_with_rules(App *app, const Rules *rules) {
    Play *play = playing(app);
    if (rules_equal(&play->game.record.rules, rules))
        return;
    if (play->phase == ATTRACT) {
        begin(app, blank_game(app, play->tab, rules));
        play_enter_attract(play);
    } else if (with_friend(app)) {
        begin(app, friendly_game(app, rules));
    } else {
        begin(app, local_game(app, rules, level_in(&play->game)));
    }
}

void start_from_record(App *app, const Record *record) {
    Game game = seated_game(app, &record->rules, level_in(&shown_play(app)->game), 0);
    game.record = *record;
    game.played = record->count;
    game.scoring = WATCHED;
    bring_to_board(app, &game, GAME_OPENED);
}

void choose_starter(App *app, Starter starter) {
    app_set(app, TAB_SETTING_STARTER, STARTER_NAMES[starter]);
    if (awaits_first_move(shown_play(app)))
        (with_friend(app) ? start_with_friend : start_game)(app);
}
