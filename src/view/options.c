#include "view/options.h"

#include "app/presets.h"
#include "app/seating.h"
#include "view/board.h"
#include "view/naming.h"
#include "view/output.h"

static void view_levels(Text *json, const App *app) {
    json_string(json, "level", level_name(chosen_level(app)));
    json_open(json, "levels", '[');
    for (Level level = 0; level < LEVELS; level++)
        json_choice(json, level_name(level), level_title(level));
    json_close(json, ']');
}

static void view_starters(Text *json, const App *app) {
    bool deals_marks = shown_play(app)->tab->deals_marks;
    json_string(json, "starter", STARTER_NAMES[chosen_starter(app)]);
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

void view_options(Text *json, const App *app) {
    const Game *game = &shown_play(app)->game;
    json_open(json, "options", '{');
    json_string(json, "opponent",
                game_has(game, COMPUTER) ? "computer"
                : game_has(game, FRIEND) ? "friend"
                                         : "player");
    view_levels(json, app);
    view_starters(json, app);
    view_rules(json, &game->record.rules);
    json_open(json, "names", '[');
    json_string(json, NULL, entered_name(app, 0));
    json_string(json, NULL, entered_name(app, 1));
    json_close(json, ']');
    json_bool(json, "showsValues", *app_setting(app, TAB_SETTING_SHOWS_VALUES));
    json_bool(json, "keepsResult", *app_setting(app, TAB_SETTING_KEEPS_RESULT));
    json_string(json, "language", store_setting(&app->store, SETTING_LANGUAGE));
    json_bool(json, "sounds", *store_setting(&app->store, SETTING_SOUNDS));
    json_close(json, '}');
}

static void view_example(Text *json, const Preset *preset) {
    Record example = preset_example(preset);
    Board board;
    record_board(&example, example.count, &board);
    view_picture(json, &board);
}

void view_rules_lesson(Text *json, const Preset *preset) {
    if (!preset) {
        json_null(json, "rulesLesson");
        return;
    }
    json_open(json, "rulesLesson", '{');
    json_words(json, "words", SENTENCE(preset->lesson_id));
    view_example(json, preset);
    json_close(json, '}');
}

void view_presets(Text *json, const App *app) {
    const Preset *chosen = preset_with_rules(&shown_play(app)->game.record.rules);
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
