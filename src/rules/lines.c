#include "rules/lines.h"

bool line_next(const Board *board, Line *line) {
    const Rules *rules = &board->rules;
    while (line->cursor < rules_squares(rules) * DIRECTIONS) {
        int first = line->cursor / DIRECTIONS, span = rules->line - 1;
        Direction direction = line->cursor++ % DIRECTIONS;
        int dx = step_x(direction), dy = step_y(direction);
        if (!rules_contain(rules, first % rules->width + span * dx,
                           first / rules->width + span * dy))
            continue;
        *line = (Line){first, rules_stride(rules, direction), {0, 0}, line->cursor};
        for (int i = 0; i <= span; i++) {
            Mark mark = board->marks[first + i * line->stride];
            if (mark != NO_MARK)
                line->marks[mark]++;
        }
        return true;
    }
    return false;
}

// Whether the square so many steps from the line's first is on the board.
static bool extends_to(const Rules *rules, const Line *line, int steps) {
    Direction direction = line_direction(line);
    return rules_contain(rules, line->first % rules->width + steps * step_x(direction),
                         line->first / rules->width + steps * step_y(direction));
}

bool line_is_at_edge(const Board *board, const Line *line) {
    return !extends_to(&board->rules, line, -1);
}

bool line_slide(const Board *board, Line *line) {
    if (!extends_to(&board->rules, line, board->rules.line))
        return false;
    line->cursor = (line->first + line->stride) * DIRECTIONS + (int)line_direction(line);
    return line_next(board, line);
}

// How many of `mark` follow the square without a gap, going by (dx, dy).
static int reach(const Board *board, int square, Mark mark, int dx, int dy) {
    int width = board->rules.width, count = 0;
    int x = square % width + dx, y = square / width + dy;
    for (; rules_contain(&board->rules, x, y) && board->marks[y * width + x] == mark; count++) {
        x += dx;
        y += dy;
    }
    return count;
}

int board_runs_through(const Board *board, int square, Mark mark, Run runs[DIRECTIONS]) {
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int dx = step_x(direction), dy = step_y(direction),
            step = rules_stride(&board->rules, direction);
        int back = reach(board, square, mark, -dx, -dy), on = reach(board, square, mark, dx, dy);
        if (back + 1 + on >= board->rules.line)
            runs[count++] =
                (Run){square - back * step, square + on * step, back + 1 + on, direction};
    }
    return count;
}

bool board_completes_line(const Board *board, int square, Mark mark) {
    Run runs[DIRECTIONS];
    return board_runs_through(board, square, mark, runs) > 0;
}

int symmetry_apply(const Rules *rules, int symmetry, int square) {
    int x = square % rules->width, y = square / rules->width;
    if (symmetry & 1)
        x = rules->width - 1 - x;
    if (symmetry & 2)
        y = rules->height - 1 - y;
    return symmetry & 4 ? x * rules->width + y : y * rules->width + x;
}

unsigned symmetries_of(const Board *board) {
    const Rules *rules = &board->rules;
    int count = rules->width == rules->height ? MAX_SYMMETRIES : MAX_SYMMETRIES / 2;
    unsigned found = 0;
    for (int symmetry = 1; symmetry < count; symmetry++) {
        bool same = true;
        for (int square = 0; same && square < rules_squares(rules); square++)
            same = board->marks[square] == board->marks[symmetry_apply(rules, symmetry, square)];
        found |= (unsigned)same << symmetry;
    }
    return found;
}
