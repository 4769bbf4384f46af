#include "view/layout.h"

#include "base/numbers.h"

// The caption stands above the grid, and the coordinates and the countdown below it.
enum { GRID_SIDE = 5010, GRID_MIDDLE_Y = 3180 };

Grid layout_grid(const Rules *rules) {
    int span = greater(rules->width, rules->height);
    int cell = GRID_SIDE / span;
    int width = cell * rules->width, height = cell * rules->height;
    return (Grid){(CANVAS_SIDE - width) / 2, GRID_MIDDLE_Y - height / 2, width, height, cell};
}

Point layout_centre(const Rules *rules, int square) {
    Grid grid = layout_grid(rules);
    return (Point){grid.left + square % rules->width * grid.cell + grid.cell / 2,
                   grid.top + square / rules->width * grid.cell + grid.cell / 2};
}

Stroke layout_run(const Rules *rules, const Run *run) {
    Point from = layout_centre(rules, run->from), to = layout_centre(rules, run->to);
    int overshoot = layout_grid(rules).cell * LINE_OVERSHOOT / 100;
    int dx = step_x(run->direction) * overshoot, dy = step_y(run->direction) * overshoot;
    return (Stroke){{from.x - dx, from.y - dy}, {to.x + dx, to.y + dy}};
}
