#include "app/actions.h"

#include "app/boards.h"
#include "app/conditions.h"
#include "app/opening.h"
#include "app/practice.h"
#include "app/puzzles.h"
#include "app/rematch.h"
#include "app/seating.h"
#include "app/sharing.h"
#include "app/starting.h"
#include "app/storage.h"
#include "app/thinking.h"
#include "base/numbers.h"
#include "notation/squares.h"
#include "play/attempt.h"
#include "play/editor.h"
#include "play/review.h"
#include "store/fields.h"

const char *const DIALOG_NAMES[DIALOGS] = {"",     "more", "boards",   "games",
                                           "open", "copy", "from-here"};

enum { GAMES_AT_A_TIME = 24, MAX_NUMBER = 9999 };

// Playing.

static void place(App *app, int square) {
    play_place(playing(app), square);
}

static void aim_or_place(App *app, int square) {
    // A notice that went with the first tap could move the board before the second.
    if (square == playing(app)->aimed)
        app->notice = (Notice){0};
    play_aim_or_place(playing(app), square);
}

static void place_by_digit(App *app, int digit) {
    int square = square_of_digit(&playing(app)->board.rules, digit);
    if (square != NO_SQUARE)
        place(app, square);
}

static void undo(App *app) {
    play_undo(playing(app));
}

static void redo(App *app) {
    play_redo(playing(app));
}

static void hint(App *app) {
    if (sets_puzzles(app))
        attempt_give_help(playing(app));
    else
        thinking_ask_hint(app);
}

// Reviewing.

static void review(App *app) {
    app->dialog = NO_DIALOG;
    review_open(playing(app), &playing(app)->game);
}

static void review_step(App *app, int step) {
    review_go_to(playing(app), step);
}

static void review_earlier(App *app) {
    review_step(app, playing(app)->review.step - 1);
}

static void review_later(App *app) {
    review_step(app, playing(app)->review.step + 1);
}

static void think_longer(App *app) {
    review_think_longer(playing(app));
}

static void step_earlier(App *app) {
    side_line_step(playing(app), -1);
}

static void step_later(App *app) {
    side_line_step(playing(app), 1);
}

static void go_back(App *app) {
    Phase phase = playing(app)->phase;
    (phase == TRYING || phase == SHOWING_WHY ? side_line_leave : play_resume)(playing(app));
}

static void play_from_here(App *app, const char *opponent) {
    start_from_here(app, level_named(opponent));
}

// Setting up a position.

static void set_up(App *app) {
    app->dialog = NO_DIALOG;
    editor_open(playing(app));
}

static void clear_position(App *app) {
    editor_clear(playing(app));
}

static void swap_turn(App *app) {
    editor_swap_turn(playing(app));
}

// Options.

static void choose_opponent(App *app, const char *opponent) {
    start_against(app, string_equal(opponent, "computer") ? chosen_level(app) : LEVELS);
}

static void choose_level(App *app, const char *name) {
    if (level_named(name) < LEVELS)
        start_against(app, level_named(name));
}

static void choose_named_starter(App *app, const char *name) {
    choose_starter(app, word_index(name, STARTER_NAMES, STARTERS) % STARTERS);
}

static void enter_first_name(App *app, const char *typed) {
    enter_name(app, 0, typed);
}

static void enter_second_name(App *app, const char *typed) {
    enter_name(app, 1, typed);
}

static void keep_results(App *app, bool keep) {
    app_set(app, TAB_SETTING_KEEPS_RESULT, keep ? SETTING_ON : "");
    if (has_ended(app)) {
        playing(app)->holds_result = keep;
        playing(app)->board_age_ms = 0;
    }
}

static void switch_sounds(App *app, bool on) {
    store_set(&app->store, SETTING_SOUNDS, on ? SETTING_ON : "", app_stamp(app));
}

static void choose_language(App *app, const char *tag) {
    store_set(&app->store, SETTING_LANGUAGE, tag, app_stamp(app));
}

// The list of games, and the score.

static void open_game(App *app, const char *id_digits) {
    GameId id;
    if (game_id_scan(&id_digits, &id))
        open_listed(app, id);
}

static void list_more_games(App *app) {
    app->games_listed += GAMES_AT_A_TIME;
}

static void reset_score(App *app) {
    store_reset_score(&app->store, playing(app)->tab->name, app_stamp(app));
}

static void undo_reset(App *app) {
    store_undo_reset(&app->store, playing(app)->tab->name, app_stamp(app));
}

// The window.

// Whoever cannot read why a link was refused goes to More, for another language.
static void show_dialog(App *app, const char *name) {
    if (!app->notice.cause.id || !string_equal(name, DIALOG_NAMES[MORE_DIALOG]))
        app->notice = (Notice){0};
    app->dialog = word_index(name, DIALOG_NAMES, DIALOGS) % DIALOGS;
    app->games_listed = GAMES_AT_A_TIME;
}

// What a dialog was told goes with it, but not the news that a game was put away.
static void close_dialog(App *app) {
    if (app->dialog != NO_DIALOG)
        app_tell(app, NO_MESSAGE);
    app->dialog = NO_DIALOG;
}

static void keep_clocks(App *app) {
    for (int i = 0; i < app->tabs.count; i++)
        storage_keep_clock(app, &app->plays[i]);
}

static void set_away(App *app, bool away) {
    app->away = away;
    keep_clocks(app);
}

static void set_local_address(App *app, bool local) {
    app->local_address = local;
}

static void let_time_pass(App *app) {
    (void)app;
}

const Action ACTIONS[] = {
    {"start", .plain = start_game, .applies = holds_games},
    {"start-if-idle", .plain = start_game, .applies = is_between_games},
    {"play-again", .plain = start_again, .applies = can_play_again},
    {"place", .with_number = place},
    {"aim", .with_number = aim_or_place, .keeps_notice = true},
    {"digit", .with_number = place_by_digit},
    {"undo", .plain = undo, .applies = can_undo},
    {"redo", .plain = redo, .applies = can_redo},

    {"hint", .plain = hint, .applies = person_is_to_move},
    {"show-values", .with_flag = thinking_show_values, .applies = holds_games},
    {"stop-analysis", .plain = thinking_stop, .applies = thinking_is_analysing},
    {"review", .plain = review, .applies = can_review},
    {"review-step", .with_number = review_step, .applies = is_reviewing},
    {"review-earlier", .plain = review_earlier, .applies = shows_reviewed_move},
    {"review-later", .plain = review_later, .applies = has_later_move},
    {"think-longer", .plain = think_longer, .applies = can_think_longer},
    {"show-why", .plain = thinking_show_why, .applies = thinking_can_show_why},
    {"step-earlier", .plain = step_earlier, .applies = has_earlier_step},
    {"step-later", .plain = step_later, .applies = has_later_step},
    {"go-back", .plain = go_back, .applies = is_aside},
    {"play-from-here", .with_text = play_from_here, .applies = can_start_from_here},
    {"set-up", .plain = set_up, .applies = can_set_up},
    {"clear-position", .plain = clear_position, .applies = is_setting_up},
    {"swap-turn", .plain = swap_turn, .applies = can_swap_turn},
    {"try-again", .plain = start_retry, .applies = shows_reviewed_move},

    {"opponent", .with_text = choose_opponent, .applies = offers_computer, .keeps_notice = true},
    {"level", .with_text = choose_level, .applies = offers_computer, .keeps_notice = true},
    {"preset", .with_text = choose_preset, .applies = holds_games},
    {"width", .with_number = choose_width, .applies = holds_games, .keeps_notice = true},
    {"height", .with_number = choose_height, .applies = holds_games, .keeps_notice = true},
    {"line", .with_number = choose_line, .applies = holds_games, .keeps_notice = true},
    {"misere", .with_flag = choose_misere, .applies = holds_games, .keeps_notice = true},
    {"starter", .with_text = choose_named_starter, .applies = holds_games},
    {"first-name", .with_text = enter_first_name, .applies = holds_games, .keeps_notice = true},
    {"second-name", .with_text = enter_second_name, .applies = holds_games, .keeps_notice = true},
    {"keep-result", .with_flag = keep_results, .applies = holds_games},
    {"sounds", .with_flag = switch_sounds},
    {"language", .with_text = choose_language, .keeps_notice = true},

    {"next-puzzle", .plain = ask_next_puzzle, .applies = sets_puzzles},
    {"daily-puzzle", .plain = ask_daily_puzzle, .applies = sets_puzzles},
    {"own-puzzle", .plain = ask_own_puzzle, .applies = sets_puzzles},
    {"grade", .with_number = choose_grade, .applies = sets_puzzles},

    {"play-friend", .plain = invite_friend, .applies = holds_games},
    {"link-shared", .plain = link_was_shared},
    {"link-copied", .plain = link_was_copied},
    {"link-needs-copying", .plain = link_needs_copying},
    {"open-pasted", .with_text = open_pasted},
    {"open-game", .with_text = open_game},
    {"list-more-games", .plain = list_more_games, .applies = has_unlisted_games},
    {"reset-score", .plain = reset_score, .applies = has_score},
    {"undo-reset", .plain = undo_reset, .applies = score_was_reset},
    {"import", .with_text = storage_import},

    {"tab", .with_text = open_fragment},
    {"follow", .with_text = open_fragment, .keeps_notice = true},
    {"dialog", .with_text = show_dialog, .keeps_notice = true},
    {"close-dialog", .plain = close_dialog, .keeps_notice = true},
    {"keep-clocks", .plain = keep_clocks, .keeps_notice = true},
    {"away", .with_flag = set_away, .keeps_notice = true},
    {"local-address", .with_flag = set_local_address, .keeps_notice = true},
    {"tick", .plain = let_time_pass, .keeps_notice = true},
};
const int ACTION_COUNT = COUNT_OF(ACTIONS);

Outcome app_perform(App *app, const char *name, const char *argument) {
    const Action *action = ACTIONS;
    while (!string_equal(action->name, name))
        if (++action == ACTIONS + ACTION_COUNT)
            return NO_SUCH_ACTION;
    bool flag = string_equal(argument, "true");
    int number = 0;
    if ((action->with_flag && !flag && !string_equal(argument, "false")) ||
        (action->with_number && !number_parse(argument, MAX_NUMBER, &number)))
        return BAD_ARGUMENT;
    if (action->applies && !action->applies(app))
        return DOES_NOT_APPLY;

    if (!action->keeps_notice)
        app->notice = (Notice){0};
    if (action->with_flag)
        action->with_flag(app, flag);
    else if (action->with_number)
        action->with_number(app, number);
    else if (action->with_text)
        action->with_text(app, argument);
    else
        action->plain(app);
    app_settle(app);
    return PERFORMED;
}
