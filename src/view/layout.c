#include "view/layout.h"

#include "base/numbers.h"

enum { GRID_SIDE = 4860, GRID_MIDDLE_Y = 3190 };

Grid layout_grid(const Rules *rules) {
    int cell = GRID_SIDE / greater(rules->width, rules->height);
    int width = cell * rules->width, height = cell * rules->height;
    return (Grid){(CANVAS_SIDE - width) / 2, GRID_MIDDLE_Y - height / 2, width, height, cell};
}

static Point centre_on(Grid grid, const Rules *rules, int square) {
    return (Point){grid.left + square % rules->width * grid.cell + grid.cell / 2,
                   grid.top + square / rules->width * grid.cell + grid.cell / 2};
}

Point layout_centre(const Rules *rules, int square) {
    return centre_on(layout_grid(rules), rules, square);
}

Stroke layout_run(const Rules *rules, const Run *run, Grid grid) {
    Point from = centre_on(grid, rules, run->from), to = centre_on(grid, rules, run->to);
    int dx = step_x(run->direction) * grid.cell * 35 / 100,
        dy = step_y(run->direction) * grid.cell * 35 / 100;
    return (Stroke){{from.x - dx, from.y - dy}, {to.x + dx, to.y + dy}};
}

int layout_square_at(const Rules *rules, Point point) {
    Grid grid = layout_grid(rules);
    if (point.x < grid.left || point.y < grid.top)
        return NO_SQUARE;
    int x = (point.x - grid.left) / grid.cell, y = (point.y - grid.top) / grid.cell;
    return rules_contain(rules, x, y) ? y * rules->width + x : NO_SQUARE;
}
