#include "play/game/starting.h"

#include "app/presets.h"
#include "play/editor.h"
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
        // After the end, a friend may still be waiting for a rematch.
        if (game_is_live(going) && !game_is_live(&coming) && !game_has(&coming, FRIEND) &&
            (game_phase(going) != ENDED || connection_has_friend(&turns_of(play)->connection))) {
            app_tell(play->app, SENTENCE("notice.left-live"));
            play->app->notice.game_put_away = false;
        }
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

// A second try at the game's position after so many moves, with the same seats.
static Game practice_from(Play *play, const Game *game, int moves) {
    Game practice = *game;
    game_make_practice(&practice, fresh_game_id(play->app));
    practice.given = practice.played = practice.record.count = moves;
    practice.elapsed_ms = 0;
    practice.clock_started = true;
    return practice;
}

static bool began_from_position(const Game *game) {
    Board start;
    record_board(&game->record, 0, &start);
    return (game->given > 0 || game->record.set_up) && !start.over && !game_has(game, FRIEND);
}

void start_again(Play *play, Level level) {
    const Game before = *game_of(play);
    if (!began_from_position(&before)) {
        begin(play, local_game(play, &before.record.rules, level));
        return;
    }
    Game game = practice_from(play, &before, lesser(before.given, before.record.count));
    Mark computer = game_has(&game, COMPUTER) ? game_mark_of(&game, COMPUTER)
                                              : record_mover(&game.record, game.given + 1);
    if (level != NO_LEVEL)
        game.seats[computer] = computer_seat(play, &game.record.rules, level);
    else if (game_has(&game, COMPUTER))
        game.seats[computer] = (Seat){PERSON};
    begin(play, game);
    // Looking for the right level must not fill the list with copies of the position.
    if (before.scoring == PRACTICE && before.record.count == game.given) {
        set_removed(play->app, &before, true);
        play->app->notice.game_put_away = false;
    }
}

void start_against(Play *play, Level level) {
    const Game *game = game_of(play);
    if (level == level_in(game) && !game_has(game, FRIEND) && !is_setting_up(play))
        return;
    if (level != NO_LEVEL)
        set_for_tab(play, TAB_SETTING_LEVEL, opponent_name(level));
    if (level == RIVAL)
        store_set(&play->app->store, SETTING_KNOWS_RIVAL, SETTING_ON, app_stamp(play->app));
    if (!is_setting_up(play))
        start_again(play, level);
    else if (can_start_from_here(play))
        start_from_here(play, level);
    else
        play_report(play, NOTE_CHANGED);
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
    Game retry = practice_from(play, game, moves);
    bring_to_board(play, &retry, BOARD_OPENED);
    turns_of(play)->offered = better;
    turns_of(play)->offered_on = board_hash(&play->board);
}

bool can_start_from_here(const Play *play) {
    if (!play->has_record)
        return false;
    Board board;
    record_board(&play->record, play->record.count, &board);
    return !board.over;
}

void start_from_here(Play *play, Level level) {
    Record record = play->record;
    for (int tab = 0; level != NO_LEVEL && !play->tab->offers_computer; tab++)
        play = app_show_tab(play->app, tab);
    Game game = blank_game(play, &record.rules);
    game.record = record;
    game.given = game.played = record.count;
    game.scoring = PRACTICE;
    game.clock_started = true;
    if (level != NO_LEVEL)
        game.seats[record_mover(&record, record.count + 1)] =
            computer_seat(play, &record.rules, level);
    play->app->dialog = NO_DIALOG;
    bring_to_board(play, &game, BOARD_OPENED);
}
