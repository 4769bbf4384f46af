// Choosing the board and its rules, for the tab that is shown.
#ifndef TTT_APP_BOARDS_H
#define TTT_APP_BOARDS_H

#include "app/app.h"

void choose_preset(App *app, const char *name);

// The line keeps its length if it fits. If it has to shrink, the player is told.
void choose_width(App *app, int width);
void choose_height(App *app, int height);

void choose_line(App *app, int line);
void choose_misere(App *app, bool misere);

#endif
