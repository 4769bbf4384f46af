#include "app/presets.h"

#include "base/numbers.h"
#include "notation/record_text.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

const Preset PRESETS[] = {
    {"3x3", "preset.3x3", "preset.3x3-about", {3, 3, 3}, "ttt1-3x3-3-x-b2-b1-a1-c2-c3"},
    {"vanishing",
     "preset.vanishing",
     "preset.vanishing-about",
     {3, 3, 3, .variant = &VANISHING},
     "ttt1-3x3-3-vanishing-x-a1-b2-c3-a2-c2-c1",
     "preset.vanishing-lesson"},
    {"ultimate",
     "preset.ultimate",
     "preset.ultimate-about",
     {9, 9, 3, .variant = &ULTIMATE},
     "ttt1-9x9-3-ultimate-x-e4-e2-e6-e8-e5-c3-i7",
     "preset.ultimate-lesson"},
    {"4x4", "preset.4x4", "preset.4x4-about", {4, 4, 4}, "ttt1-4x4-4-o-a4-a1-b3-b2-c2-c3-d1"},
    {"5x5", "preset.5x5", "preset.5x5-about", {5, 5, 4}, "ttt1-5x5-4-x-b2-c2-c3-b3-d4-d3-e5"},
    {"6x5", "preset.6x5", "preset.6x5-about", {6, 5, 4}, "ttt1-6x5-4-o-c3-c2-d3-d4-e3-b4-b3"},
    {"15x15",
     "preset.15x15",
     "preset.15x15-about",
     {15, 15, 5},
     "ttt1-15x15-5-x-h8-h7-g7-g9-i9-i8-f6-j9-j10"},
    {"misere",
     "preset.misere",
     "preset.misere-about",
     {3, 3, 3, .misere = true},
     "ttt1-3x3-3-misere-x-a3-a1-b3-c2-c3"},
};
const int PRESET_COUNT = COUNT_OF(PRESETS);

Record preset_example(const Preset *preset) {
    Record record;
    record_parse(preset->example, &record, &(Message){0});
    return record;
}

const Preset *preset_with_rules(const Rules *rules) {
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++)
        if (rules_equal(&preset->rules, rules))
            return preset;
    return NULL;
}

void teach_if_new(App *app, const Rules *rules) {
    const Preset *preset = preset_with_rules(rules);
    char name[SETTING_NAME_BYTES];
    Text text = TEXT_OVER(name);
    if (!preset || !preset->lesson_id)
        return;
    text_format(&text, SETTING_TAUGHT "%s", preset->name);
    if (*store_setting(&app->store, name))
        return;
    store_set(&app->store, name, SETTING_ON, app_stamp(app));
    app->notice.teaches = preset;
}
