#include "coach/threats.h"

#include "rules/lines.h"
#include "rules/variant.h"

enum { FIVE = 5 };

bool has_fours_and_threes(const Rules *rules) {
    return rules->line == FIVE && variant_of(rules)->lines_lie_anywhere;
}

bool threat_on(const Board *board, int square, Mark mark, Run *line) {
    Board won;
    if (!board_suppose(board, square, mark, &won) || won.winner != mark)
        return false;
    Run runs[DIRECTIONS];
    board_final_runs(&won, runs);
    *line = runs[0];
    if (board->turn == mark)
        return true;
    for (int reply = 0; reply < rules_squares(&board->rules); reply++) {
        Board next = *board;
        if (board_place(&next, reply) && board_winner_if(&next, square, mark) == mark)
            return true;
    }
    return false;
}

// Skips the squares that are `hopeless`.
static int threats_among(const Board *board, Mark mark, const bool hopeless[MAX_SQUARES],
                         Run lines[MAX_THREATS]) {
    int count = 0;
    for (int square = 0; square < rules_squares(&board->rules) && count < MAX_THREATS; square++)
        count += !hopeless[square] && threat_on(board, square, mark, &lines[count]);
    return count;
}

int threats_of(const Board *board, Mark mark, Run lines[MAX_THREATS]) {
    return threats_among(board, mark, (bool[MAX_SQUARES]){0}, lines);
}

int threats_after(const Board *board, int square, Mark mark, Run lines[MAX_THREATS]) {
    Board after;
    return board_suppose(board, square, mark, &after) ? threats_of(&after, mark, lines) : 0;
}

// The squares on which `mark` cannot win with its second move from now. On a large board that is
// nearly all of them, which makes the search for a fork cheap.
static void find_hopeless(const Board *board, Mark mark, bool hopeless[MAX_SQUARES]) {
    bool by_lines = variant_of(&board->rules)->lines_lie_anywhere;
    for (int square = 0; square < MAX_SQUARES; square++)
        hopeless[square] = by_lines;
    for (Line line = {0}; by_lines && line_next(board, &line);)
        for (int i = 0; i < board->rules.line && line.marks[mark] >= board->rules.line - 2; i++)
            hopeless[line.first + i * line.stride] = false;
}

static bool every_reply_loses(const Board *board, const bool hopeless[MAX_SQUARES]) {
    Run lines[MAX_THREATS];
    for (int reply = 0; reply < rules_squares(&board->rules); reply++) {
        Board next = *board;
        if (board_place(&next, reply) && threats_among(&next, next.turn, hopeless, lines) == 0)
            return false;
    }
    return true;
}

int find_fork(const Board *board, Mark mark, bool winning, Run lines[MAX_THREATS]) {
    bool hopeless[MAX_SQUARES];
    find_hopeless(board, mark, hopeless);
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        Board after;
        if (!board_suppose(board, square, mark, &after))
            continue;
        int count = threats_among(&after, mark, hopeless, lines);
        if (count > 1 && (!winning || every_reply_loses(&after, hopeless)))
            return count;
    }
    return 0;
}

// NO_SQUARE beyond the edge.
static int square_along(const Rules *rules, int square, Direction direction, int steps) {
    int x = square % rules->width + steps * step_x(direction),
        y = square / rules->width + steps * step_y(direction);
    return rules_contain(rules, x, y) ? y * rules->width + x : NO_SQUARE;
}

// For the six squares from `start`: three marks and a gap, between two ends that would both win.
static bool open_three_from(const Board *board, int start, Direction direction, Mark mark,
                            Run *line) {
    int end = start == NO_SQUARE ? NO_SQUARE : square_along(&board->rules, start, direction, FIVE);
    if (end == NO_SQUARE)
        return false;
    int stride = (end - start) / FIVE, gap = NO_SQUARE, marks = 0;
    for (int square = start + stride; square != end; square += stride)
        if (board->marks[square] == mark)
            marks++;
        else
            gap = square;
    Board four;
    if (marks != 3 || !board_suppose(board, gap, mark, &four) ||
        board_winner_if(&four, start, mark) != mark || board_winner_if(&four, end, mark) != mark)
        return false;
    int from = start + stride * (gap == start + stride ? 2 : 1),
        to = end - stride * (gap == end - stride ? 2 : 1);
    *line = (Run){from, to, (to - from) / stride + 1, direction};
    return true;
}

bool open_three_at(const Board *board, int square, Direction direction, Mark mark, Run *line) {
    for (int back = 0; back <= FIVE && has_fours_and_threes(&board->rules); back++)
        if (open_three_from(board, square_along(&board->rules, square, direction, -back), direction,
                            mark, line))
            return true;
    return false;
}

int open_threes_blocked(const Board *board, int square, Run lines[MAX_THREATS]) {
    Board after = board_after(board, square);
    int count = 0;
    Run left;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += open_three_at(board, square, direction, after.turn, &lines[count]) &&
                 !open_three_at(&after, lines[count].from, direction, after.turn, &left);
    return count;
}

static bool four_at(const Board *board, int square, Direction direction, Mark mark, Run *line) {
    for (int steps = 1 - FIVE; steps < FIVE; steps++)
        if (threat_on(board, square_along(&board->rules, square, direction, steps), mark, line) &&
            run_holds(line, square))
            return true;
    return false;
}

int attacks_from(const Board *board, int square, Mark mark, Run lines[MAX_THREATS]) {
    Board after;
    if (!has_fours_and_threes(&board->rules) || !board_suppose(board, square, mark, &after))
        return 0;
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += four_at(&after, square, direction, mark, &lines[count]) ||
                 open_three_at(&after, square, direction, mark, &lines[count]);
    return count;
}
