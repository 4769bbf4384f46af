#include "coach/puzzle_maker.h"

#include "base/numbers.h"
#include "coach/short_wins.h"
#include "search/ranking.h"

PuzzleOrder daily_order(Day day) {
    static const uint8_t GRADES[7] = {1, 2, 2, 3, 3, 4, 5};
    return (PuzzleOrder){GRADES[day_of_week(day)], scramble((uint64_t)day)};
}

static bool is_puzzle(Engine *engine, const Board *board, int grade, Puzzle *puzzle) {
    begin_afresh(engine, 10);
    puzzle->wins_in = quickest_win(engine, board, grade + 1);
    if (puzzle->wins_in < grade)
        return false;
    puzzle->solution = (Continuation){0};
    if (!play_out(engine, board, board->turn, puzzle->wins_in, &puzzle->solution))
        return false;
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    for (int i = 0; i < count; i++)
        if (legal[i] != puzzle->solution.moves[0] &&
            wins_by(engine, board, legal[i], puzzle->wins_in) != DISPROVED)
            return false;
    return grade < 3 || most_promising(board) != puzzle->solution.moves[0];
}

void make_puzzle(Engine *engine, PuzzleOrder order, Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    Random random = {order.seed};
    int grade = lesser(order.grade, 3), side = grade == 1 ? 3 : 3 + grade;
    for (;;) {
        *puzzle = (Puzzle){.record = {.rules = {side, side, lesser(side, 4)},
                                      .first = (Mark)random_below(&random, 2)},
                           .grade = order.grade};
        Board board;
        for (record_board(&puzzle->record, 0, &board); !board.over;) {
            if (is_puzzle(&own, &board, grade, puzzle))
                return;
            Ranking ranking;
            rank_squares(&board, &random, 80, &ranking);
            board_place(&board, ranking.squares[0]);
            puzzle->record.moves[puzzle->record.count++] = (uint8_t)board.last;
        }
    }
}
