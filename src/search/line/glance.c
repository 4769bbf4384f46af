#include "search/line/glance.h"

#include "base/numbers.h"
#include "rules/lines.h"

// A line's worth by its marks, counted as if five made a line. An empty one is worth so little
// that no blur takes a move away from the other marks.
static const int LINE_WORTHS[] = {1, 8, 40, 240, 1440};
enum { OWN_WEIGHT = 5, OTHER_WEIGHT = 4 };

// So many marks in one line catch the eye.
enum { STRIKING_MARKS = 4 };

// The same number for all the lines along one row, column or diagonal, which are seen as one.
static int track_of(const Rules *rules, const Line *line) {
    Direction direction = line_direction(line);
    int x = line->first % rules->width, y = line->first / rules->width;
    return (x * step_y(direction) - y * step_x(direction)) * DIRECTIONS + (int)direction;
}

static int obscurity_of(const Board *board, const Line *line, Mark side) {
    int length = board->rules.line, first = length, last = 0;
    bool distant = board->last != NO_SQUARE;
    for (int i = 0; i < length; i++) {
        int square = line->first + i * line->stride;
        if (board->marks[square] == side) {
            first = lesser(first, i);
            last = i;
        }
        distant &= square != board->last;
    }
    bool split = last - first >= line->marks[side];
    return is_diagonal(line_direction(line)) + split + distant;
}

// A line that is overlooked still shows one mark, so that play stays near it. In the shortest lines
// even one mark is the start of a threat, and can be overlooked.
static int marks_noticed(const Board *board, Attention attention, const Line *line, Mark side) {
    int marks = line->marks[side], least = lesser(marks, board->rules.line > MIN_LINE);
    if (marks == least)
        return marks;
    if (side == board->turn)
        attention = attention_doubled(attention);
    if (marks >= STRIKING_MARKS)
        attention = attention_doubled(attention);
    int thing = track_of(&board->rules, line) * 2 + (int)side;
    return overlooks(attention, thing, obscurity_of(board, line, side)) ? least : marks;
}

static int line_worth(const Rules *rules, int marks) {
    int uncounted = greater(rules->line - COUNT_OF(LINE_WORTHS), 0);
    return marks == 0 ? LINE_WORTHS[0] : LINE_WORTHS[greater(marks - uncounted, 1)] + marks - 1;
}

// People add to a line, or block it, next to its marks. Its other squares get half.
static void add_worth(const Board *board, const Line *line, int worth, int worths[]) {
    for (int i = 0, square = line->first; i < board->rules.line; i++, square += line->stride) {
        bool touches =
            (i > 0 && board->marks[square - line->stride] != NO_MARK) ||
            (i + 1 < board->rules.line && board->marks[square + line->stride] != NO_MARK);
        bool halved = !touches && board->rules.line > MIN_LINE;
        worths[square] = lesser(worths[square] + (worth >> halved), URGENT_WORTH);
    }
}

void glance_at_lines(const Board *board, Attention attention, int worths[MAX_SQUARES]) {
    const Rules *rules = &board->rules;
    Mark dangerous = rules->misere ? board->turn : other_mark(board->turn);
    for (Line line = {0}; line_next(board, &line);)
        for (Mark side = MARK_X; side <= MARK_O; side++) {
            if (line.marks[other_mark(side)] > 0)
                continue;
            int marks = marks_noticed(board, attention, &line, side);
            int weight = side == board->turn ? OWN_WEIGHT : OTHER_WEIGHT;
            bool urgent = side == dangerous && marks == rules->line - 1;
            add_worth(board, &line, urgent ? URGENT_WORTH : weight * line_worth(rules, marks),
                      worths);
        }
}
