// The pieces from which every board of the full-screen game is drawn.
#ifndef TTT_CLI_PLAY_SCREEN_SQUARE_H
#define TTT_CLI_PLAY_SCREEN_SQUARE_H

#include "cli/play/pen.h"

enum { SQUARE_COLUMNS = 3 };

// `cover` is the part of a larger mark that lies over the square, or NULL. `empty` stands for a
// square that can be played.
void draw_square(Pen *pen, const App *app, int square, const char *cover, char empty);

void draw_letter(Pen *pen, int x);
void draw_row_number(Pen *pen, int y);
void start_unnumbered_row(Pen *pen);

#endif
