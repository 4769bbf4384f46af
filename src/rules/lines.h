// The board's geometry: every place where a line fits, and its symmetries. It describes a game
// only if Variant.lines_lie_anywhere says so.
#ifndef TTT_RULES_LINES_H
#define TTT_RULES_LINES_H

#include "rules/board.h"

// `rules.line` squares: first, first + stride, and so on.
typedef struct {
    int first, stride;
    int marks[2]; // how many of them each mark holds
    int cursor;
} Line;

// Steps to the next line, from a zeroed one. Returns false after the last.
bool line_next(const Board *board, Line *line);

// Of a line that line_next has found.
static inline Direction line_direction(const Line *line) {
    return (Direction)((line->cursor - 1) % DIRECTIONS);
}

// Whether no line of the same direction starts one square before this one.
bool line_is_at_edge(const Board *board, const Line *line);

// Moves the line one square along its direction. Returns false if it would leave the board.
bool line_slide(const Board *board, Line *line);

// The straight runs of `rules.line` or more that `mark` has, or would have, with a mark on
// `square`. Returns how many. Neither asks whether the move is legal, or what else it would do.
int board_runs_through(const Board *board, int square, Mark mark, Run runs[DIRECTIONS]);
bool board_completes_line(const Board *board, int square, Mark mark);

// A rectangle has the first four, and a square all eight. Number 0 changes nothing.
enum { MAX_SYMMETRIES = 8 };

int symmetry_apply(const Rules *rules, int symmetry, int square);

// One bit for each symmetry but the first that maps the position to itself.
unsigned symmetries_of(const Board *board);

#endif
