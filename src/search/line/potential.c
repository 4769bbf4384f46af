#include "search/line/potential.h"

#include "base/numbers.h"
#include "rules/lines.h"

// Each mark in a line makes it worth four times as much. One's own line is worth a little more than
// an opponent's that is as far along.
static int line_worth(int missing, bool own) {
    return (own ? 5 : 4) << 2 * greater(7 - missing, 0);
}

void rate_by_potential(const Board *board, int worths[MAX_SQUARES]) {
    for (Line line = {0}; line_next(board, &line);) {
        int worth = 0;
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            if (line.marks[other_mark(mark)] == 0)
                worth += line_worth(board->rules.line - line.marks[mark], mark == board->turn);
        for (int i = 0; i < board->rules.line; i++)
            worths[line.first + i * line.stride] += worth;
    }
}
