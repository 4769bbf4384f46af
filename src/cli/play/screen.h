// Draws the full-screen game, in whatever room the window has.
#ifndef TTT_CLI_PLAY_SCREEN_H
#define TTT_CLI_PLAY_SCREEN_H

#include "app/app.h"

enum { SCREEN_BYTES = 32 << 10 };

typedef struct {
    int columns, rows;
    bool colour;
    int cursor; // a square
    char typed[12];
    char problem[128];
} Screen;

// Writes a whole frame, escape codes included.
void screen_draw(Text *frame, const Screen *screen, const App *app);

#endif
