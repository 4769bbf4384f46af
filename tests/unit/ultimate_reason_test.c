// The coach's reasons in Ultimate, each checked by playing the moves that it speaks of.
#include "coach/reason.h"
#include "rules/ultimate.h"
#include "rules/variant.h"
#include "support/check.h"

enum { SQUARES = 81 };

static Random dice = {81};
static int seen[REASON_KINDS];

// Whether `mark` would win the square's small board there, if it were free to play anywhere.
static bool would_win_small(Board board, int square, Mark mark) {
    int small = ultimate_board_of(square);
    if (board.marks[square] != NO_MARK || ultimate_is_closed(&board, small))
        return false;
    board.turn = mark;
    ULTIMATE.place(&board, square);
    return ultimate_owner(&board, small) == mark;
}

static bool could_win(const Board *board, int small, Mark mark) {
    bool could = false;
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        could |= would_win_small(*board, ultimate_square(small, cell), mark);
    return could;
}

static bool mover_can_win_small(Board board) {
    bool can = false;
    for (int square = 0; square < SQUARES; square++)
        can |= board_can_place(&board, square) && would_win_small(board, square, board.turn);
    return can;
}

static bool has_free_choice(Board board) {
    int legal[MAX_SQUARES], count = board_legal_moves(&board, legal);
    bool free = false;
    for (int i = 1; i < count; i++)
        free |= ultimate_board_of(legal[i]) != ultimate_board_of(legal[0]);
    return free;
}

// The empty square of the reason's one line, whose other two must be `mark`'s in one small board.
static int gap_of(const Board *board, const Reason *reason, Mark mark) {
    Run line = reason->lines[0];
    assert_true(reason->line_count == 1 && reason->owner == mark && line.length == 3);
    assert_int_equal(ultimate_board_of(line.from), ultimate_board_of(line.to));
    int stride = step_y(line.direction) * 9 + step_x(line.direction), gap = NO_SQUARE, marks = 0;
    assert_int_equal(line.from + 2 * stride, line.to);
    for (int square = line.from; square != line.to + stride; square += stride)
        if (board->marks[square] == mark)
            marks++;
        else
            gap = square;
    assert_true(marks == 2 && would_win_small(*board, gap, mark));
    return gap;
}

static bool ends_game_with(Board board, const Reason *reason) {
    Run runs[DIRECTIONS];
    return board_final_runs(&board, runs) > 0 && board.winner == reason->owner &&
           runs[0].from == reason->lines[0].from && runs[0].to == reason->lines[0].to;
}

static bool hint_is_true(const Board *board, int square, const Reason *reason) {
    Mark self = board->turn, other = other_mark(self);
    Board after = after_move(*board, square);
    int small = ultimate_board_of(square), legal[MAX_SQUARES];
    int count = board_legal_moves(board, legal), unsafe = 0;
    switch (reason->kind) {
    case COMPLETES_LINE:
        return ends_game_with(after, reason);
    case ONLY_MOVE:
        return count == 1;
    case WINS_SMALL_BOARD:
        return gap_of(board, reason, self) == square;
    case SAVES_SMALL_BOARD:
        return gap_of(board, reason, other) == square && !could_win(&after, small, other);
    case THREATENS_SMALL_BOARD:
        return gap_of(&after, reason, self) != square && run_holds(reason->lines, square);
    case SENDS_SAFELY:
        for (int i = 0; i < count; i++)
            unsafe += mover_can_win_small(after_move(*board, legal[i]));
        return unsafe > 0 && !after.over && !mover_can_win_small(after);
    default:
        return reason->kind == NO_SIMPLE_REASON && reason->line_count == 0 && after.winner != self;
    }
}

static bool mistake_is_true(const Board *board, int played, int better, const Reason *reason) {
    Board after = after_move(*board, played), instead = after_move(*board, better);
    bool can = false;
    switch (reason->kind) {
    case MISSES_LINE:
        return ends_game_with(instead, reason);
    case GIVES_GAME:
        for (int square = 0; square < SQUARES; square++)
            can |= board_can_place(&after, square) &&
                   ends_game_with(after_move(after, square), reason);
        return can;
    case GIVES_SMALL_BOARD:
        return board_can_place(&after, gap_of(&after, reason, after.turn)) &&
               !mover_can_win_small(instead);
    case MISSES_SMALL_BOARD:
        return gap_of(board, reason, board->turn) == better &&
               !would_win_small(*board, played, board->turn);
    case GIVES_FREE_CHOICE:
        return reason->owner == after.turn && reason->line_count == 0 && has_free_choice(after) &&
               !has_free_choice(instead);
    default:
        return reason->kind == NO_SIMPLE_REASON && reason->line_count == 0;
    }
}

// A reason must be true of whichever move a search prefers, so the moves here are drawn by lot.
TEST(reasons_are_true_of_any_move) {
    static Verdicts verdicts;
    Record *game = &verdicts.record;
    for (int round = 0; round < 80; round++) {
        *game = (Record){.rules = ULTIMATE_RULES, .first = (Mark)(round % 2)};
        Board board;
        for (record_board(game, 0, &board); !board.over;) {
            Advice advice = {.best = random_move(&board, random_as_chance(&dice))};
            advice.values[advice.best].outlook = DRAWS;
            Reason hint = reason_for(&board, &advice);
            if (!hint_is_true(&board, advice.best, &hint))
                fail_msg("hint %d is untrue in game %d", hint.kind, round);

            int played = random_move(&board, random_as_chance(&dice)), index = game->count++;
            game->moves[index] = (uint8_t)played;
            verdicts.of[index] = (MoveVerdict){{.outlook = LOSES}, {.outlook = DRAWS}, advice.best};
            Reason mistake = verdict_reason(&verdicts, index);
            if (!mistake_is_true(&board, played, advice.best, &mistake))
                fail_msg("mistake %d is untrue in game %d", mistake.kind, round);
            seen[hint.kind]++;
            seen[mistake.kind]++;
            board_place(&board, played);
        }
    }
    const ReasonKind kinds[] = {
        COMPLETES_LINE,        ONLY_MOVE,          WINS_SMALL_BOARD, SAVES_SMALL_BOARD,
        THREATENS_SMALL_BOARD, SENDS_SAFELY,       MISSES_LINE,      GIVES_GAME,
        GIVES_SMALL_BOARD,     MISSES_SMALL_BOARD, GIVES_FREE_CHOICE};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (seen[kinds[i]] == 0)
            fail_msg("reason %d was never given", kinds[i]);
}

static bool gives_game_away(const Board *board, int square) {
    Board after = after_move(*board, square);
    Run lines[MAX_THREATS];
    return threats_of(&after, after.turn, lines) > 0;
}

static bool some_move_gives_game_away(const Board *board) {
    bool gives = false;
    for (int square = 0; square < SQUARES; square++)
        gives |= board_can_place(board, square) && gives_game_away(board, square);
    return gives;
}

// In one small board, a move that loses at once is marked, unless a win has ended the search.
TEST(values_cover_the_legal_moves_that_matter) {
    int complete = 0, blunders = 0;
    for (int round = 0; round < 60; round++) {
        Board board;
        board_init(&board, &ULTIMATE_RULES, MARK_X);
        for (; !board.over; board_place(&board, random_move(&board, random_as_chance(&dice)))) {
            if (!some_move_gives_game_away(&board))
                continue;
            Advice advice;
            Engine *engine = test_engine(0);
            engine->budget = budget_of_work(10, (Clock){0}, NO_TIME_LIMIT);
            advise(engine, &board, 0, &advice);
            assert_true(board_can_place(&board, advice.best));
            bool tested = !has_free_choice(board) && advice.values[advice.best].outlook == DRAWS;
            for (int square = 0; square < SQUARES; square++) {
                Value value = advice.values[square];
                if (!board_can_place(&board, square)) {
                    assert_int_equal(value.outlook, UNRATED);
                } else if (tested && gives_game_away(&board, square)) {
                    assert_int_equal(value.outlook, LOSES);
                    blunders++;
                } else if (advice.complete) {
                    assert_true(value.proven);
                }
            }
            complete += advice.complete;
        }
    }
    assert_in_range(complete, 5, INT32_MAX);
    assert_in_range(blunders, 10, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_are_true_of_any_move),
        cmocka_unit_test(values_cover_the_legal_moves_that_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
