// The choices for a tab's games: the board and its rules, the opponent, names, and who starts.
#include "app/presets.h"
#include "play/analysis.h"
#include "play/game/game.h"
#include "play/game/starting.h"
#include "store/fields.h"

static void choose_preset(Play *play, const char *name) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        if (!string_equal(preset->name, name))
            continue;
        play->app->dialog = NO_DIALOG;
        start_with_rules(play, &preset->rules);
    }
}

// A variant has one size, so a board of one's own has none. The line keeps its length if it fits.
static void start_on_own_board(Play *play, Rules rules) {
    int longest = rules_longest_line(rules.width, rules.height);
    if (rules.line > longest)
        app_tell(play->app,
                 SENTENCE_WITH("notice.line-shortened", number_argument("line", longest)));
    else
        app_tell(play->app, rules.variant ? SENTENCE("notice.variant-left") : NO_MESSAGE);
    start_with_rules(
        play, &(Rules){rules.width, rules.height, lesser(rules.line, longest), rules.misere});
}

static void choose_width(Play *play, int width) {
    Rules rules = game_of(play)->record.rules;
    rules.width = clamp(width, MIN_SIDE, MAX_SIDE);
    start_on_own_board(play, rules);
}

static void choose_height(Play *play, int height) {
    Rules rules = game_of(play)->record.rules;
    rules.height = clamp(height, MIN_SIDE, MAX_SIDE);
    start_on_own_board(play, rules);
}

static void choose_line(Play *play, int line) {
    Rules rules = game_of(play)->record.rules;
    rules.line = greater(line, MIN_LINE);
    start_on_own_board(play, rules);
}

static void choose_misere(Play *play, bool misere) {
    Rules rules = game_of(play)->record.rules;
    rules.misere = misere;
    start_on_own_board(play, rules);
}

static bool offers_computer(const Play *play) {
    return play->tab->offers_computer;
}

static void choose_opponent(Play *play, const char *opponent) {
    start_against(play, string_equal(opponent, "computer") ? chosen_level(play) : NO_LEVEL);
}

static void choose_level(Play *play, const char *name) {
    if (opponent_named(name) != NO_LEVEL)
        start_against(play, opponent_named(name));
}

// The game starts afresh if no move has been made.
static void choose_starter(Play *play, const char *name) {
    set_for_tab(play, TAB_SETTING_STARTER,
                STARTER_NAMES[word_index(name, STARTER_NAMES, STARTERS) % STARTERS]);
    if (!awaits_first_move(play))
        return;
    if (game_has(game_of(play), FRIEND))
        start_with_friend(play);
    else
        start_game(play);
}

static void enter_first_name(Play *play, const char *typed) {
    enter_name(play, 0, typed);
}

static void enter_second_name(Play *play, const char *typed) {
    enter_name(play, 1, typed);
}

static bool can_show_values(const Play *play) {
    return holds_games(play) && (play_is_aside(play) || turns_allow_help(play));
}

// A room keeps its board and its way of starting.
static bool is_free_to_choose(const Play *play) {
    return holds_games(play) && !game_is_live(game_of(play));
}

static void keep_results(Play *play, bool keep) {
    set_for_tab(play, TAB_SETTING_KEEPS_RESULT, keep ? SETTING_ON : "");
    if (shown_phase(play) == ENDED) {
        turns_of(play)->holds_result = keep;
        play->board_age_ms = 0;
    }
}

const Action OPTION_ACTIONS[] = {
    {"preset", .with_text = choose_preset, .applies = holds_games},
    {"width", .with_number = choose_width, .applies = holds_games, .keeps_notice = true},
    {"height", .with_number = choose_height, .applies = holds_games, .keeps_notice = true},
    {"line", .with_number = choose_line, .applies = holds_games, .keeps_notice = true},
    {"misere", .with_flag = choose_misere, .applies = holds_games, .keeps_notice = true},
    {"opponent", .with_text = choose_opponent, .applies = offers_computer, .keeps_notice = true},
    {"level", .with_text = choose_level, .applies = offers_computer, .keeps_notice = true},
    {"starter", .with_text = choose_starter, .applies = is_free_to_choose},
    {"first-name", .with_text = enter_first_name, .applies = holds_games, .keeps_notice = true},
    {"second-name", .with_text = enter_second_name, .applies = holds_games, .keeps_notice = true},
    {"keep-result", .with_flag = keep_results, .applies = holds_games},
    {"show-values", .with_flag = analysis_show_values, .applies = can_show_values},
    {0},
};
