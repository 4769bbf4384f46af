#include "search/potential.h"

#include "base/numbers.h"
#include "rules/lines.h"

// One more mark in a line is worth four such lines. Making a line beats blocking one as long.
static int line_worth(int missing, bool own) {
    return (own ? 5 : 4) << 2 * greater(7 - missing, 0);
}

static void find_worths(const Board *board, int worths[MAX_SQUARES]) {
    for (Line line = {0}; line_next(board, &line);) {
        int worth = 0;
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            if (line.marks[other_mark(mark)] == 0)
                worth += line_worth(board->rules.line - line.marks[mark], mark == board->turn);
        for (int i = 0; i < board->rules.line; i++)
            worths[line.first + i * line.stride] += worth;
    }
}

// In misère the same squares are the worst: they build one's own lines and spoil the opponent's.
void rank_squares(const Board *board, Random *random, int blur, Ranking *ranking) {
    enum { DECISIVE = 1 << 29 };
    const Rules *rules = &board->rules;
    int worths[MAX_SQUARES] = {0}, open[MAX_SQUARES];
    find_worths(board, worths);
    ranking->count = board_legal_moves(board, open);
    for (int i = 0; i < ranking->count; i++) {
        int square = open[i], worth = worths[square];
        int x = square % rules->width, y = square / rules->width;
        int inland = lesser(x, rules->width - 1 - x) + lesser(y, rules->height - 1 - y);
        if (random)
            worth += worth * (random_below(random, 2 * blur + 1) - blur) / 100;
        worth = worth * 64 + inland * 4 + (random ? random_below(random, 4) : 0);
        if (board_completes_line(board, square, board->turn))
            worth = DECISIVE;
        else if (board_completes_line(board, square, other_mark(board->turn)))
            worth = DECISIVE / 2;
        worths[square] = rules->misere ? -worth : worth;

        int place = i;
        for (; place > 0 && worths[ranking->squares[place - 1]] < worths[square]; place--)
            ranking->squares[place] = ranking->squares[place - 1];
        ranking->squares[place] = square;
    }
}

int most_promising(const Board *board) {
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    return ranking.count > 0 ? ranking.squares[0] : NO_SQUARE;
}
