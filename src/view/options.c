#include "view/options.h"

#include "view/control.h"

Rules preset_rules(int index, bool misere) {
    static const int sides[PRESETS] = {3, 4, 5, 15};
    return (Rules){sides[index], sides[index], rules_default_line(sides[index], sides[index]),
                   misere};
}

// PRESETS stands for "Custom".
static int preset_of(const Rules *rules) {
    for (int index = 0; index < PRESETS; index++) {
        Rules preset = preset_rules(index, rules->misere);
        if (rules_equal(rules, &preset))
            return index;
    }
    return PRESETS;
}

static void write_range(Text *json, const char *name, int least, int most, int chosen) {
    rows_open(json, name);
    for (int number = least; number <= most; number++) {
        row_open(json, "");
        row_number(json, number);
        row_close(json);
    }
    rows_close(json);
    control_number(json, name, "value", chosen);
}

void options_write(Text *json, const App *app) {
    const Sitting *sitting = &app->sessions[app->tab].sitting;
    const Rules *rules = &sitting->match.game.rules;
    char buffer[64];
    Text summary = TEXT_OVER(buffer);
    text_format(&summary, "%d × %d, %d in a row%s", rules->width, rules->height, rules->line,
                rules->misere ? " loses" : "");
    control_text(json, "rules-summary", buffer);
    control_number(json, "preset", "value", preset_of(rules));
    write_range(json, "width", MIN_SIDE, MAX_SIDE, rules->width);
    write_range(json, "height", MIN_SIDE, MAX_SIDE, rules->height);
    write_range(json, "line", MIN_LINE, rules_longest_line(rules->width, rules->height),
                rules->line);
    control_flag(json, "misere", "checked", rules->misere);
    control_flag(json, "keep-result", "checked", sitting->keeps_result);
    control_flag(json, "keep-result-choice", "hidden", app->tab != HOT_SEAT);
    control_flag(json, "sounds", "checked", app->sounds);
}
