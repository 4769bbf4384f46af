// The board of the full-screen game.
#ifndef TTT_CLI_PLAY_SCREEN_BOARD_H
#define TTT_CLI_PLAY_SCREEN_BOARD_H

#include "cli/play/pen.h"

enum { GUTTER = 4 }; // columns for the row numbers

// A ruled board has lines between its squares, or in Ultimate around its small boards. These are
// its size, without the row numbers and the column letters.
int ruled_columns(const Board *board);
int ruled_rows(const Board *board);

// A ruled board must fit whole. Any other shows up to `room` rows, around the cursor.
void draw_board(Pen *pen, const App *app, int room, bool ruled);

#endif
