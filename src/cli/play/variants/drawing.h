// How a variant's board differs from a plain grid in a terminal. Any member may be 0.
#ifndef TTT_CLI_PLAY_VARIANTS_DRAWING_H
#define TTT_CLI_PLAY_VARIANTS_DRAWING_H

#include "cli/play/pen.h"

typedef struct {
    int block_side; // lines are ruled around blocks of squares, and not between squares
    void (*draw_framed)(Pen *pen, const App *app);
    const char *(*cover)(const Board *board, int square); // as draw_square takes it
} Drawing;

const Drawing *drawing_of(const Board *board);

#endif
