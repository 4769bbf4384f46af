#include "support/reasons.h"

#include "support/check.h"
#include "support/minimax.h"

// The board after `mark` plays the square, whoever's turn it is. Unchanged if that is illegal.
static Board with(Board board, int square, Mark mark) {
    Board after = board;
    after.turn = mark;
    return board_place(&after, square) ? after : board;
}

static bool wins_on(const Board *board, int square, Mark mark) {
    return !board->over && with(*board, square, mark).winner == mark;
}

static int square_of(const Board *board, Run run, int step) {
    int x = run.from % board->rules.width + step * step_x(run.direction),
        y = run.from / board->rules.width + step * step_y(run.direction);
    return rules_contain(&board->rules, x, y) ? y * board->rules.width + x : NO_SQUARE;
}

static bool lies_on(const Board *board, Run run, int square) {
    bool lies = false;
    for (int step = 0; step < run.length; step++)
        lies |= square_of(board, run, step) == square;
    return lies;
}

static int marks_on(const Board *board, Run run, Mark mark) {
    int marks = 0;
    for (int step = 0; step < run.length; step++)
        marks += board->marks[square_of(board, run, step)] == mark;
    return marks;
}

static bool is_threat(const Board *board, Run run, Mark mark) {
    bool wins = false;
    for (int step = 0; step < run.length; step++)
        wins |= wins_on(board, square_of(board, run, step), mark);
    return wins && run.length >= board->rules.line && marks_on(board, run, mark) == run.length - 1;
}

// One more mark in its direction gives two ways to win there.
static bool is_open_three(const Board *board, Run run, Mark mark) {
    for (int step = -1; step <= run.length; step++) {
        Board four = with(*board, square_of(board, run, step), mark);
        int wins = 0;
        for (int end = -2; end < run.length + 2; end++)
            wins += wins_on(&four, square_of(board, run, end), mark);
        if (wins > 1)
            return board->rules.line == 5 && marks_on(board, run, mark) == 3;
    }
    return false;
}

static bool is_attack(const Board *board, Run run, Mark mark) {
    return is_threat(board, run, mark) || is_open_three(board, run, mark);
}

static bool is_complete(const Board *board, Run run, Mark mark) {
    return board->winner == mark && marks_on(board, run, mark) == run.length;
}

static bool is_begun(const Board *board, Run run, Mark mark) {
    return run.length == board->rules.line && marks_on(board, run, mark) > 0 &&
           marks_on(board, run, other_mark(mark)) == 0;
}

static bool is_empty(const Board *board, Run run, Mark mark) {
    (void)mark;
    return run.length == board->rules.line && marks_on(board, run, NO_MARK) == run.length;
}

typedef bool Quality(const Board *board, Run run, Mark mark);

// Whether there are at least `least` lines, all of them `mark`'s and of this quality.
static bool shows(const Reason *reason, int least, Quality quality, Board board, Mark mark) {
    for (int i = 0; i < reason->line_count; i++)
        if (!quality(&board, reason->lines[i], mark))
            return false;
    return reason->line_count >= least && reason->owner == mark;
}

// The same, after some move by `mark`.
static bool shows_after_a_move(const Reason *reason, Quality quality, Board board, Mark mark) {
    for (int square = 0; square < rules_squares(&board.rules); square++)
        if (shows(reason, 2, quality, with(board, square, mark), mark))
            return true;
    return false;
}

static bool all_hold(const Board *board, const Reason *reason, int square) {
    for (int i = 0; i < reason->line_count; i++)
        if (!lies_on(board, reason->lines[i], square))
            return false;
    return true;
}

// The squares on which `mark` can win after some reply by the side to move.
static int real_threats(const Board *board, Mark mark) {
    int threats = 0, squares = rules_squares(&board->rules);
    for (int square = 0; square < squares; square++) {
        int reply = wins_on(board, square, mark) ? 0 : squares;
        for (; reply < squares; reply++) {
            Board next = *board;
            if (board_place(&next, reply) && wins_on(&next, square, mark))
                break;
        }
        threats += reply < squares;
    }
    return threats;
}

static bool can_fork(const Board *board) {
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        Board next = *board;
        if (board_place(&next, square) && real_threats(&next, board->turn) > 1)
            return true;
    }
    return false;
}

static bool can_end(const Board *board) {
    bool can = false;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        can |= with(*board, square, board->turn).winner != NO_MARK;
    return can;
}

static int moves_that_hold(const Board *board) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal), holding = 0;
    for (int i = 0; i < count; i++)
        holding += minimax_move(board, legal[i]).winner != other_mark(board->turn);
    return holding;
}

static bool hint_is_true(const Board *board, int square, const Reason *reason) {
    Mark self = board->turn, other = other_mark(self);
    Board after = with(*board, square, self), theirs = with(*board, square, other);
    bool through = all_hold(board, reason, square), no_lines = reason->line_count == 0;
    int legal[MAX_SQUARES];
    switch (reason->kind) {
    case COMPLETES_LINE:
        return through && shows(reason, 1, is_complete, after, self);
    case BLOCKS_LINE:
        return through && shows(reason, 1, is_threat, *board, other);
    case MAKES_FORK:
    case MAKES_THREAT:
        return shows(reason, reason->kind == MAKES_FORK ? 2 : 1, is_threat, after, self) &&
               reason->line_count == lesser(real_threats(&after, self), MAX_REASON_LINES);
    case ONLY_MOVE:
        return no_lines && board_legal_moves(board, legal) == 1;
    case ONLY_DRAW:
        return no_lines && moves_that_hold(board) == 1 &&
               minimax_move(board, square).winner == NO_MARK;
    case BEST_TRY:
        return moves_that_hold(board) == 0 && shows(reason, 0, is_threat, *board, other);
    case AVOIDS_LINE:
        return no_lines && board->rules.misere && after.winner == NO_MARK && can_end(board);
    case MAKES_DOUBLE_THREAT:
        return through && shows(reason, 2, is_attack, after, self);
    case BLOCKS_OPEN_THREE:
        return shows(reason, 1, is_open_three, *board, other) &&
               !is_open_three(&after, reason->lines[0], other);
    case STOPS_FORK:
        return shows_after_a_move(reason, is_threat, *board, other) && !can_fork(&after);
    case MAKES_OPEN_THREE:
        return through && shows(reason, 1, is_open_three, after, self);
    case STOPS_DOUBLE_THREAT:
        return through && shows(reason, 2, is_attack, theirs, other);
    case STOPS_OPEN_THREE:
        return through && shows(reason, 1, is_open_three, theirs, other);
    case BUILDS_LINE:
        return through && shows(reason, 1, is_begun, *board, self);
    case HINDERS_LINE:
        return through && shows(reason, 1, is_begun, *board, other);
    case ON_OPEN_LINES:
        return through && shows(reason, 2, is_empty, *board, self);
    default:
        return no_lines && reason->kind == NO_SIMPLE_REASON && after.winner != self;
    }
}

static bool mistake_is_true(const Board *board, int played, int better, const Reason *reason) {
    Mark self = board->turn, other = other_mark(self);
    Board after = with(*board, played, self), instead = with(*board, better, self);
    switch (reason->kind) {
    case MISSES_LINE:
        return shows(reason, 1, is_complete, instead, self);
    case LEAVES_LINE:
        return shows(reason, 1, is_threat, after, other);
    case MISSES_FORK:
        return shows(reason, 2, is_threat, instead, self);
    case LEAVES_OPEN_THREE:
        return shows(reason, 1, is_open_three, after, other);
    case ALLOWS_FORK:
        return shows_after_a_move(reason, is_threat, after, other) && can_fork(&after);
    case ALLOWS_DOUBLE_THREAT:
        return shows_after_a_move(reason, is_attack, after, other);
    default:
        return reason->kind == NO_SIMPLE_REASON && reason->line_count == 0;
    }
}

static void assert_well_formed(const Board *board, const Reason *reason) {
    assert_in_range(reason->line_count, 0, MAX_REASON_LINES);
    for (const Run *run = reason->lines; run < reason->lines + reason->line_count; run++)
        assert_int_equal(square_of(board, *run, run->length - 1), run->to);
}

void assert_hint_is_true(const Board *board, int square, Reason reason) {
    assert_well_formed(board, &reason);
    if (!hint_is_true(board, square, &reason))
        fail_msg("reason %d is untrue of square %d", reason.kind, square);
}

void assert_mistake_is_true(const Board *board, int played, int better, Reason reason) {
    assert_well_formed(board, &reason);
    if (!mistake_is_true(board, played, better, &reason))
        fail_msg("reason %d is untrue of square %d", reason.kind, played);
}
