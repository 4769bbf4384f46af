#include "rules/vanishing.h"

// Board.state holds X's squares and then O's, the latest first, each plus 1. Then comes this:
enum { MOVES_MADE = 2 * VANISHING_MARKS };

int vanishing_square(const Board *board, Mark mark, int age) {
    if (board->rules.variant != &VANISHING)
        return NO_SQUARE;
    return board->state[mark * VANISHING_MARKS + age] - 1;
}

int vanishing_next(const Board *board, Mark mark) {
    return vanishing_square(board, mark, VANISHING_MARKS - 1);
}

static bool allows(const Board *board, int square) {
    return LINE_GAME.allows(board, square);
}

static void place(Board *board, int square) {
    int oldest = vanishing_next(board, board->turn);
    LINE_GAME.place(board, square);
    if (oldest != NO_SQUARE) {
        board->marks[oldest] = NO_MARK;
        board->open++;
    }
    uint8_t *squares = board->state + (board->turn == MARK_X ? 0 : VANISHING_MARKS);
    for (int age = VANISHING_MARKS - 1; age > 0; age--)
        squares[age] = squares[age - 1];
    squares[0] = (uint8_t)(square + 1);
    board->state[MOVES_MADE]++;
}

static int completed_runs(const Board *board, Run runs[DIRECTIONS]) {
    return LINE_GAME.completed_runs(board, runs);
}

static int moves_left(const Board *board) {
    return VANISHING_MOVE_LIMIT - board->state[MOVES_MADE];
}

const Variant VANISHING = {
    .name = "vanishing",
    .allows = allows,
    .place = place,
    .completed_runs = completed_runs,
    .moves_left = moves_left,
};
