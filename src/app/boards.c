#include "app/boards.h"

#include "app/starting.h"
#include "base/numbers.h"
#include "notation/record_text.h"

const Preset PRESETS[] = {
    {"3x3", "preset.3x3", "preset.3x3-about", "ttt1-3x3-3-x-b2-b1-a1-c2-c3"},
    {"4x4", "preset.4x4", "preset.4x4-about", "ttt1-4x4-4-o-a4-a1-b3-b2-c2-c3-d1"},
    {"5x5", "preset.5x5", "preset.5x5-about", "ttt1-5x5-4-x-b2-c2-c3-b3-d4-d3-e5"},
    {"6x5", "preset.6x5", "preset.6x5-about", "ttt1-6x5-4-o-c3-c2-d3-d4-e3-b4-b3"},
    {"15x15", "preset.15x15", "preset.15x15-about", "ttt1-15x15-5-x-h8-h7-g7-g9-i9-i8-f6-j9-j10"},
    {"misere", "preset.misere", "preset.misere-about", "ttt1-3x3-3-misere-x-a3-a1-b3-c2-c3"},
};
const int PRESET_COUNT = COUNT_OF(PRESETS);

Record preset_example(const Preset *preset) {
    Record record;
    record_parse(preset->example, &record, &(Message){0});
    return record;
}

const Preset *preset_with_rules(const Rules *rules) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        Record example = preset_example(preset);
        if (rules_equal(&example.rules, rules))
            return preset;
    }
    return NULL;
}

void choose_preset(App *app, const char *name) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        if (!string_equal(preset->name, name))
            continue;
        Record example = preset_example(preset);
        app->dialog = NO_DIALOG;
        start_with_rules(app, &example.rules);
    }
}

static Rules current_rules(const App *app) {
    return shown_play(app)->game.record.rules;
}

static void start_with_fitting_line(App *app, Rules rules) {
    int longest = rules_longest_line(rules.width, rules.height);
    app_tell(app, rules.line > longest
                      ? SENTENCE_WITH("notice.line-shortened", number_argument("line", longest))
                      : NO_MESSAGE);
    rules.line = lesser(rules.line, longest);
    start_with_rules(app, &rules);
}

void choose_width(App *app, int width) {
    Rules rules = current_rules(app);
    rules.width = clamp(width, MIN_SIDE, MAX_SIDE);
    start_with_fitting_line(app, rules);
}

void choose_height(App *app, int height) {
    Rules rules = current_rules(app);
    rules.height = clamp(height, MIN_SIDE, MAX_SIDE);
    start_with_fitting_line(app, rules);
}

void choose_line(App *app, int line) {
    Rules rules = current_rules(app);
    rules.line = greater(line, MIN_LINE);
    start_with_fitting_line(app, rules);
}

void choose_misere(App *app, bool misere) {
    Rules rules = current_rules(app);
    rules.misere = misere;
    start_with_fitting_line(app, rules);
}
