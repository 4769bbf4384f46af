#include "rules/ultimate.h"

#include "rules/variant.h"

// Board.state has a Status for each small board, and then at SENT_TO one more than the small board
// in which the next move must be, or 0 if the choice is free.
typedef enum { OPEN, WON_BY_X, WON_BY_O, FULL } Status;
enum { SENT_TO = SMALL_BOARDS };

enum { CENTRE = 4, LINES = 8 };

// The lines of any 3 × 3 grid, whether of cells or of small boards.
static const struct {
    uint8_t from, middle, to, direction;
} LINE[LINES] = {
    {0, 1, 2, ALONG_ROW},        {3, 4, 5, ALONG_ROW},       {6, 7, 8, ALONG_ROW},
    {0, 3, 6, ALONG_COLUMN},     {1, 4, 7, ALONG_COLUMN},    {2, 5, 8, ALONG_COLUMN},
    {0, 4, 8, FALLING_DIAGONAL}, {6, 4, 2, RISING_DIAGONAL},
};

int ultimate_board_of(int square) {
    return square / 27 * 3 + square % 9 / 3;
}

int ultimate_cell_of(int square) {
    return square / 9 % 3 * 3 + square % 3;
}

int ultimate_square(int small, int cell) {
    return (small / 3 * 3 + cell / 3) * 9 + small % 3 * 3 + cell % 3;
}

int ultimate_centre(int small) {
    return ultimate_square(small, CENTRE);
}

Mark ultimate_owner(const Board *board, int small) {
    Status status = (Status)board->state[small];
    return status == WON_BY_X ? MARK_X : status == WON_BY_O ? MARK_O : NO_MARK;
}

bool ultimate_is_closed(const Board *board, int small) {
    return board->state[small] != OPEN;
}

bool ultimate_may_play_in(const Board *board, int small) {
    int sent_to = board->state[SENT_TO];
    return !board->over && !ultimate_is_closed(board, small) &&
           (sent_to == 0 || sent_to == small + 1);
}

static bool allows(const Board *board, int square) {
    return ultimate_may_play_in(board, ultimate_board_of(square));
}

static bool fills_line(const uint8_t grid[], int line, int value) {
    return grid[LINE[line].from] == value && grid[LINE[line].middle] == value &&
           grid[LINE[line].to] == value;
}

static Status won_by(Mark mark) {
    return mark == MARK_X ? WON_BY_X : WON_BY_O;
}

static Status status_after_move(const Board *board, int small) {
    uint8_t cells[SMALL_BOARDS];
    Status status = FULL;
    for (int cell = 0; cell < SMALL_BOARDS; cell++) {
        cells[cell] = board->marks[ultimate_square(small, cell)];
        if (cells[cell] == NO_MARK)
            status = OPEN;
    }
    for (int line = 0; line < LINES; line++)
        if (fills_line(cells, line, (int)board->turn))
            return won_by(board->turn);
    return status;
}

static void place(Board *board, int square) {
    int small = ultimate_board_of(square), next = ultimate_cell_of(square);
    LINE_GAME.place(board, square);
    board->state[small] = (uint8_t)status_after_move(board, small);
    board->state[SENT_TO] = (uint8_t)(ultimate_is_closed(board, next) ? 0 : next + 1);
}

// Every line that stands is new, and at most four pass through one small board.
static int completed_runs(const Board *board, Run runs[DIRECTIONS]) {
    int count = 0;
    for (int line = 0; line < LINES; line++)
        if (fills_line(board->state, line, (int)won_by(other_mark(board->turn))))
            runs[count++] = (Run){.from = ultimate_centre(LINE[line].from),
                                  .to = ultimate_centre(LINE[line].to),
                                  .length = 3,
                                  .direction = (Direction)LINE[line].direction};
    return count;
}

static int moves_left(const Board *board) {
    int count = 0;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        count += board->marks[square] == NO_MARK &&
                 !ultimate_is_closed(board, ultimate_board_of(square));
    return count;
}

const Variant ULTIMATE = {
    .name = "ultimate",
    .allows = allows,
    .place = place,
    .completed_runs = completed_runs,
    .moves_left = moves_left,
};
