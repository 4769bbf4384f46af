// The usual game, on a board of any size.
#include "rules/lines.h"
#include "rules/variant.h"

static bool allows(const Board *board, int square) {
    (void)board;
    (void)square;
    return true;
}

static void place(Board *board, int square) {
    board->marks[square] = (uint8_t)board->turn;
    board->open--;
}

static int completed_runs(const Board *board, Run runs[DIRECTIONS]) {
    return board_runs_through(board, board->last, other_mark(board->turn), runs);
}

static int moves_left(const Board *board) {
    return board->open;
}

const Variant LINE_GAME = {
    .name = "line",
    .lines_lie_anywhere = true,
    .allows = allows,
    .place = place,
    .completed_runs = completed_runs,
    .moves_left = moves_left,
};
