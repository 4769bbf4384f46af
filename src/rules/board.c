#include "rules/board.h"

void board_init(Board *board, const Rules *rules, Mark first) {
    *board = (Board){.rules = *rules,
                     .open = rules_squares(rules),
                     .last = NO_SQUARE,
                     .turn = first,
                     .winner = NO_MARK};
    for (int square = 0; square < MAX_SQUARES; square++)
        board->marks[square] = NO_MARK;
}

bool board_can_place(const Board *board, int square) {
    return !board->over && square >= 0 && square < rules_squares(&board->rules) &&
           board->marks[square] == NO_MARK;
}

bool board_place(Board *board, int square) {
    if (!board_can_place(board, square))
        return false;
    Mark mover = board->turn;
    board->marks[square] = (uint8_t)mover;
    board->open--;
    board->last = square;
    board->turn = other_mark(mover);
    if (board_completes_line(board, square, mover))
        board->winner = board->rules.misere ? board->turn : mover;
    board->over = board->winner != NO_MARK || board->open == 0;
    return true;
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

static int stride(const Board *board, Direction direction) {
    return step_y(direction) * board->rules.width + step_x(direction);
}

int board_runs_through(const Board *board, int square, Mark mark, Run runs[DIRECTIONS]) {
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int dx = step_x(direction), dy = step_y(direction), step = stride(board, direction);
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

int board_final_runs(const Board *board, Run runs[DIRECTIONS]) {
    if (board->winner == NO_MARK)
        return 0;
    return board_runs_through(board, board->last, other_mark(board->turn), runs);
}

bool board_in_final_run(const Board *board, int square) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    for (const Run *run = runs; run < runs + count; run++)
        for (int i = 0; i < run->length; i++)
            if (run->from + i * stride(board, run->direction) == square)
                return true;
    return false;
}

int board_legal_moves(const Board *board, int squares[MAX_SQUARES]) {
    int count = 0;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board->marks[square] == NO_MARK)
            squares[count++] = square;
    return count;
}
