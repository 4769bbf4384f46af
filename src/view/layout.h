// Where things lie on Hot seat's canvas, in its own units. The host scales them to the screen.
#ifndef TTT_VIEW_LAYOUT_H
#define TTT_VIEW_LAYOUT_H

#include "rules/board.h"

// Ten units to a CSS pixel keep every coordinate whole, even on the largest board.
enum { CANVAS_SIDE = 6000, CAPTION_MIDDLE = 340, COUNTDOWN_MIDDLE = 5915 };

// The proportions of the marks, in hundredths of a square. The table draws by them too.
enum { CROSS_ARM = 23, RING_RADIUS = 26, MARK_THICKNESS = 11, LINE_OVERSHOOT = 35 };

// The mark on a small board that is won, against that on a square.
enum { LARGE_MARK_PERCENT = 390 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int left, top, width, height;
    int cell;
} Grid;

typedef struct {
    Point from, to;
} Stroke;

Grid layout_grid(const Rules *rules);
Point layout_centre(const Rules *rules, int square);

// The line through a run. It reaches a little past the marks at its ends.
Stroke layout_run(const Rules *rules, const Run *run);

#endif
