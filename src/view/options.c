#include "view/options.h"

#include "app/presets.h"
#include "play/game/game.h"
#include "play/game/seating.h"
#include "view/board.h"
#include "view/naming.h"
#include "view/output.h"
#include "view/rival.h"
#include "view/variants/variants.h"

static void view_levels(Text *json, const Play *play) {
    json_string(json, "level", opponent_name(chosen_level(play)));
    json_open(json, "levels", '[');
    for (const Level *level = NAMED_LEVEL; level < NAMED_LEVEL + NAMED_LEVELS; level++)
        json_choice(json, level_name(*level), level_title(*level));
    // The chip has the strength of the game that is shown, and not yet that of the next.
    const Game *game = game_of(play);
    Seat rival = level_in(game) == RIVAL && play->app->dialog != FROM_HERE_DIALOG
                     ? game->seats[game_mark_of(game, COMPUTER)]
                     : computer_seat(play, &game->record.rules, RIVAL);
    json_choice(json, opponent_name(RIVAL), computer_title(&rival));
    json_close(json, ']');
}

static void view_starters(Text *json, const Play *play) {
    bool deals_marks = play->tab->deals_marks;
    json_string(json, "starter", STARTER_NAMES[chosen_starter(play)]);
    json_open(json, "starters", '[');
    json_choice(json, STARTER_NAMES[CHANCE_STARTS], SENTENCE("option.chance"));
    for (int index = 0; index < 2; index++)
        json_choice(json, STARTER_NAMES[FIRST_STARTS + index],
                    score_title(deals_marks ? (Player){BY_NUMBER, index + 1, ""}
                                            : (Player){BY_MARK, index, ""}));
    json_close(json, ']');
}

static void view_rules(Text *json, const Rules *rules) {
    const Preset *preset = preset_with_rules(rules);
    json_open(json, "rules", '{');
    json_words(json, "title", preset ? SENTENCE(preset->title_id) : rules_title(rules));
    json_number(json, "width", rules->width);
    json_number(json, "height", rules->height);
    json_number(json, "line", rules->line);
    json_number(json, "longestLine", rules_longest_line(rules->width, rules->height));
    json_bool(json, "misere", rules->misere);
    json_close(json, '}');
}

static void view_game_options(Text *json, const Play *play) {
    const Game *game = game_of(play);
    json_open(json, "options", '{');
    json_string(json, "opponent",
                game_has(game, COMPUTER) ? "computer"
                : game_is_live(game)     ? "live"
                : game_has(game, FRIEND) ? "friend"
                                         : "player");
    json_bool(json, "areOffered", !play_is_aside(play) && !game_has(game, FRIEND));
    view_levels(json, play);
    view_starters(json, play);
    view_rules(json, &game->record.rules);
    json_open(json, "names", '[');
    json_string(json, NULL, entered_name(play, 0));
    json_string(json, NULL, entered_name(play, 1));
    json_close(json, ']');
    json_string(json, "ownName", store_setting(&play->app->store, SETTING_NAME));
    json_bool(json, "showsValues", *tab_setting(play, TAB_SETTING_SHOWS_VALUES));
    json_bool(json, "keepsResult", *tab_setting(play, TAB_SETTING_KEEPS_RESULT));
    json_close(json, '}');
}

void view_options(Text *json, const Play *play) {
    if (holds_games(play))
        view_game_options(json, play);
    if (holds_games(play) && play->app->dialog == MORE_DIALOG)
        view_rival(json, play);
    json_string(json, "language", store_setting(&play->app->store, SETTING_LANGUAGE));
    json_bool(json, "sounds", *store_setting(&play->app->store, SETTING_SOUNDS));
}

void write_printed_rules(Text *text, const Rules *rules) {
    const Preset *preset = preset_with_rules(rules);
    words_add(text, rules->variant ? SENTENCE(preset->lesson_id) : rules_title(rules));
    words_add_next(text, SENTENCE(variant_view(rules)->legend_id));
}

static void view_example(Text *json, const Preset *preset) {
    Record example = preset_example(preset);
    Board board;
    record_board(&example, example.count, &board);
    view_picture(json, &board);
}

static void write_preset_lesson(Text *text, const Preset *preset) {
    words_add(text, SENTENCE(preset->lesson_id));
    words_add_next(text, SENTENCE(variant_view(&preset->rules)->legend_id));
}

void view_rules_lesson(Text *json, const Preset *preset) {
    if (!preset) {
        json_null(json, "rulesLesson");
        return;
    }
    json_open(json, "rulesLesson", '{');
    JSON_WRITTEN(json, "words", write_preset_lesson, preset);
    view_example(json, preset);
    json_close(json, '}');
}

void view_presets(Text *json, const Play *play) {
    const Preset *chosen = preset_with_rules(&play->board.rules);
    json_open(json, "presets", '[');
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        json_open(json, NULL, '{');
        json_string(json, "name", preset->name);
        json_words(json, "title", SENTENCE(preset->title_id));
        json_words(json, "about", SENTENCE(preset->about_id));
        json_bool(json, "chosen", preset == chosen);
        view_example(json, preset);
        json_close(json, '}');
    }
    json_close(json, ']');
}
