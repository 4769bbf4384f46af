// Choosing the board and its rules, for the tab that is shown.
#ifndef TTT_APP_BOARDS_H
#define TTT_APP_BOARDS_H

#include "app/app.h"

// A ready-made game.
typedef struct {
    const char *name;
    const char *title_id, *about_id;
    const char *example; // a record that gives the rules, and the marks of its picture
} Preset;

extern const Preset PRESETS[];
extern const int PRESET_COUNT;

Record preset_example(const Preset *preset);

// NULL if the rules are none of theirs.
const Preset *preset_with_rules(const Rules *rules);

void choose_preset(App *app, const char *name);

// The line keeps its length if it fits. If it has to shrink, the player is told.
void choose_width(App *app, int width);
void choose_height(App *app, int height);

void choose_line(App *app, int line);
void choose_misere(App *app, bool misere);

#endif
