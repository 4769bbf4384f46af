// The choices that are open to the player, and what is chosen.
#ifndef TTT_VIEW_OPTIONS_H
#define TTT_VIEW_OPTIONS_H

#include "app/app.h"

void view_options(Text *json, const Play *play);

// The ready-made games, each with its picture.
void view_presets(Text *json, const Play *play);

// The sentence and the picture that teach a new game. The preset may be NULL.
void view_rules_lesson(Text *json, const struct Preset *preset);

// On paper nothing else says which game it is.
void write_printed_rules(Text *text, const Rules *rules);

#endif
