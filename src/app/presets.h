// The ready-made games. Every variant that a record can name must have one, which gives its title.
#ifndef TTT_APP_PRESETS_H
#define TTT_APP_PRESETS_H

#include "app/app.h"

typedef struct Preset {
    const char *name;
    const char *title_id, *about_id;
    Rules rules;
    const char *example;   // a record with those rules, which gives the marks of its picture
    const char *lesson_id; // a variant's rules, told the first time and printed; or NULL
} Preset;

extern const Preset PRESETS[];
extern const int PRESET_COUNT;

Record preset_example(const Preset *preset);

// NULL if the rules are none of theirs.
const Preset *preset_with_rules(const Rules *rules);

// Has the notice teach a game whose rules are new to this player, once.
void teach_if_new(App *app, const Rules *rules);

#endif
