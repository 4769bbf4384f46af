#include "play/game/starting.h"

#include "app/presets.h"
#include "play/game/saving.h"

void bring_to_board(Play *play, const Game *game, NewsKind news) {
    const Game *going = game_of(play);
    Game coming = *game;
    // The store's copy of a running clock is up to a second behind.
    if (coming.id == going->id) {
        coming.elapsed_ms = greater(coming.elapsed_ms, going->elapsed_ms);
    } else {
        play->app->notice.game_put_away |= !game_is_blank(going) && game_phase(going) != ENDED;
        take_names_from(play, &coming);
    }
    teach_if_new(play->app, &coming.record.rules);
    save_clock(play);
    turns_show(play, &coming, news);
}

void start_first_game(Play *play) {
    Game game = blank_game(play, &STANDARD_RULES);
    if (!play->tab->deals_marks)
        game.record.first = (Mark)chance_below(play->app->chance, 2);
    turns_show(play, &game, NO_NEWS);
    if (play->tab->result_ms != RESULT_STAYS)
        turns_enter_attract(play);
    turns_of(play)->unstored = false;
}

static void begin(Play *play, Game game) {
    bring_to_board(play, &game, BOARD_BEGUN);
}

void start_game(Play *play) {
    const Game *game = game_of(play);
    begin(play, local_game(play, &game->record.rules, level_in(game)));
}

void start_with_friend(Play *play) {
    begin(play, friendly_game(play, &game_of(play)->record.rules));
}

void start_against(Play *play, Level level) {
    const Game *game = game_of(play);
    if (level == level_in(game) && !game_has(game, FRIEND))
        return;
    if (level != NO_LEVEL)
        set_for_tab(play, TAB_SETTING_LEVEL, opponent_name(level));
    if (level == RIVAL)
        store_set(&play->app->store, SETTING_KNOWS_RIVAL, SETTING_ON, app_stamp(play->app));
    begin(play, local_game(play, &game->record.rules, level));
}

void start_with_rules(Play *play, const Rules *rules) {
    const Game *game = game_of(play);
    if (rules_equal(&game->record.rules, rules))
        return;
    if (shown_phase(play) == ATTRACT) {
        begin(play, blank_game(play, rules));
        turns_enter_attract(play);
    } else if (game_has(game, FRIEND)) {
        begin(play, friendly_game(play, rules));
    } else {
        begin(play, local_game(play, rules, level_in(game)));
    }
}

void start_from_record(Play *play, const Record *record) {
    Game game = seated_game(play, &record->rules, level_in(game_of(play)), 0);
    game.record = *record;
    game.played = record->count;
    game.scoring = WATCHED;
    bring_to_board(play, &game, BOARD_OPENED);
}

void start_retry(Play *play, const Game *game, int moves, int better) {
    Game retry = *game;
    game_make_practice(&retry, fresh_game_id(play->app));
    retry.played = retry.record.count = moves;
    retry.elapsed_ms = 0;
    retry.clock_started = true;
    bring_to_board(play, &retry, BOARD_OPENED);
    turns_of(play)->offered = better;
    turns_of(play)->offered_after = moves;
}

void start_from_here(Play *play, Level level) {
    Record record = play->record;
    for (int tab = 0; level != NO_LEVEL && !play->tab->offers_computer; tab++)
        play = app_show_tab(play->app, tab);
    Game game = blank_game(play, &record.rules);
    game.record = record;
    game.played = record.count;
    game.scoring = PRACTICE;
    game.clock_started = true;
    if (level != NO_LEVEL)
        game.seats[record_mover(&record, record.count + 1)] =
            computer_seat(play, &record.rules, level);
    play->app->dialog = NO_DIALOG;
    bring_to_board(play, &game, BOARD_OPENED);
}
