// A move in Ultimate counts twice: for its own small board, and for where it sends the opponent.
#include "rules/ultimate.h"
#include "coach/variants/coaching.h"
#include "rules/lines.h"

// Whether a mark on the square would win its small board, whoever may play there now.
static bool wins_small_board(const Board *board, int square, Mark mark, Run *line) {
    int small = ultimate_board_of(square);
    if (board->marks[square] != NO_MARK || ultimate_is_closed(board, small))
        return false;
    Board alone = {.rules = STANDARD_RULES};
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        alone.marks[cell] = board->marks[ultimate_square(small, cell)];
    Run runs[DIRECTIONS];
    if (board_runs_through(&alone, ultimate_cell_of(square), mark, runs) == 0)
        return false;
    *line = runs[0];
    line->from = ultimate_square(small, line->from);
    line->to = ultimate_square(small, line->to);
    return true;
}

static bool threatens(const Board *board, int small, Mark mark, Run *line) {
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        if (wins_small_board(board, ultimate_square(small, cell), mark, line))
            return true;
    return false;
}

// Whether the opponent can answer the move by winning a small board.
static bool gives_small_board(const Board *board, int square, Run *line) {
    Board after = board_after(board, square);
    for (int small = 0; small < SMALL_BOARDS; small++)
        if (ultimate_may_play_in(&after, small) && threatens(&after, small, after.turn, line))
            return true;
    return false;
}

static bool some_move_gives_small_board(const Board *board) {
    Run unused;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board_can_place(board, square) && gives_small_board(board, square, &unused))
            return true;
    return false;
}

static bool gives_free_choice(const Board *board, int square) {
    Board after = board_after(board, square);
    int choices = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        choices += ultimate_may_play_in(&after, small);
    return choices > 1;
}

static Reason merit(const Board *board, int square, bool winning) {
    (void)winning;
    Mark self = board->turn, opponent = other_mark(self);
    int small = ultimate_board_of(square);
    Board after = board_after(board, square);
    Reason reason;
    Run *lines = reason.lines, unused;
    if (found(&reason, WINS_SMALL_BOARD, self, wins_small_board(board, square, self, lines)) ||
        found(&reason, SAVES_SMALL_BOARD, opponent,
              wins_small_board(board, square, opponent, lines) &&
                  !threatens(&after, small, opponent, &unused)) ||
        found(&reason, THREATENS_SMALL_BOARD, self,
              !threatens(board, small, self, &unused) && threatens(&after, small, self, lines)))
        return reason;
    if (!after.over && !gives_small_board(board, square, &unused) &&
        some_move_gives_small_board(board))
        return without_lines(SENDS_SAFELY);
    return NO_REASON;
}

// Each fault is one that the better move does not share.
static Reason fault(const Board *board, int played, const MoveVerdict *verdict) {
    int better = verdict->square;
    Mark self = board->turn, opponent = other_mark(self);
    Reason reason;
    Run *lines = reason.lines, unused;
    if (found(&reason, GIVES_SMALL_BOARD, opponent,
              gives_small_board(board, played, lines) &&
                  !gives_small_board(board, better, &unused)) ||
        found(&reason, MISSES_SMALL_BOARD, self,
              wins_small_board(board, better, self, lines) &&
                  !wins_small_board(board, played, self, &unused)))
        return reason;
    if (gives_free_choice(board, played) && !gives_free_choice(board, better))
        return (Reason){.kind = GIVES_FREE_CHOICE, .owner = opponent};
    return NO_REASON;
}

const Coaching ULTIMATE_COACHING = {merit, fault, .sends_opponent = true};
