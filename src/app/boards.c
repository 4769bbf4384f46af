#include "app/boards.h"

#include "app/presets.h"
#include "app/starting.h"
#include "base/numbers.h"
#include "rules/variant.h"

void choose_preset(App *app, const char *name) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        if (!string_equal(preset->name, name))
            continue;
        app->dialog = NO_DIALOG;
        start_with_rules(app, &preset->rules);
    }
}

// A variant has one size, so a board of one's own is always the line game.
static Rules current_rules(const App *app) {
    Rules rules = shown_play(app)->game.record.rules;
    rules.variant = NULL;
    return rules;
}

static void start_with_fitting_line(App *app, Rules rules) {
    int longest = rules_longest_line(rules.width, rules.height);
    bool leaves_variant = variant_of(&shown_play(app)->game.record.rules) != &LINE_GAME;
    if (rules.line > longest)
        app_tell(app, SENTENCE_WITH("notice.line-shortened", number_argument("line", longest)));
    else
        app_tell(app, leaves_variant ? SENTENCE("notice.variant-left") : NO_MESSAGE);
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
