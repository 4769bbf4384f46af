// The ideas of 3 x 3, which hold on every board with a short line.
#include "base/numbers.h"
#include "coach/variants/coaching.h"

static bool wins(const Board *board, int square, Reason *drawn) {
    return found(drawn, COMPLETES_LINE, board->turn,
                 threat_on(board, square, board->turn, drawn->lines));
}

static bool blocks(const Board *board, int square, Reason *drawn) {
    Mark opponent = other_mark(board->turn);
    return found(drawn, BLOCKS_LINE, opponent, threat_on(board, square, opponent, drawn->lines));
}

static bool forks(const Board *board, int square, Reason *drawn) {
    return found(drawn, MAKES_FORK, board->turn,
                 if_several(threats_after(board, square, board->turn, drawn->lines)));
}

// By taking a square of the fork, or by a threat that leaves no time for it.
static bool stops_fork(const Board *board, int square, Reason *drawn) {
    Board after = board_after(board, square);
    return !forks(board, square, drawn) && !find_fork(&after, after.turn, true, drawn->lines) &&
           found(drawn, STOPS_FORK, after.turn, find_fork(board, after.turn, true, drawn->lines));
}

static const Idea IDEAS[] = {
    {"win",
     "learn.win",
     "learn.win-about",
     "ttt1-3x3-3-x-a1-a2-b1-b3-c1",
     wins,
     {1, 1, .fewest_moves = 4, 6}},
    {"block",
     "learn.block",
     "learn.block-about",
     "ttt1-3x3-3-o-a1-b2-b1-c1",
     blocks,
     {1, 1, .defends = true, 3, 6}},
    {"fork",
     "learn.fork",
     "learn.fork-about",
     "ttt1-3x3-3-x-a1-b1-b2-c3-a3",
     forks,
     {2, 2, .fewest_moves = 4, 5}},
    {"stop-fork",
     "learn.stop-fork",
     "learn.stop-fork-about",
     "ttt1-3x3-3-o-b1-b2-a2-a1",
     stops_fork,
     {2, 2, .defends = true, 3, 5}},
};

static bool covers(const Rules *rules) {
    return !rules->variant && !has_fours_and_threes(rules);
}

const Course THREE_IN_A_ROW = {"3x3",  "preset.3x3", {3, 3, 3},      {3, 3, 3},
                               covers, IDEAS,        COUNT_OF(IDEAS)};
