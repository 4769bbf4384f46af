#include "search/attention.h"

#include "search/ranking.h"

bool overlooks(Attention attention, int thing, int obscurity) {
    Random random = {scramble(attention.luck + (uint64_t)thing)};
    for (int chances = 1 + 2 * obscurity; chances > 0; chances--)
        if (random_below(&random, 1000) < attention.lapse)
            return true;
    return false;
}

// Whether `mark` would end the game on the square, and the side to move sees it.
static bool notices_end(const Board *board, Attention attention, int square, Mark mark) {
    Board after;
    Run runs[DIRECTIONS];
    if (!board_suppose(board, square, mark, &after) || board_final_runs(&after, runs) == 0)
        return false;
    bool split = square != runs->from && square != runs->to;
    bool distant = board->last != NO_SQUARE && !run_holds(runs, board->last);
    return !overlooks(attention, square, is_diagonal(runs->direction) + split + distant);
}

void glance_plainly(const Board *board, Attention attention, int worths[MAX_SQUARES]) {
    Mark dangerous = board->rules.misere ? board->turn : other_mark(board->turn);
    rate_by_centrality(board, worths);
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (notices_end(board, attention, square, dangerous))
            worths[square] = URGENT_WORTH;
}
