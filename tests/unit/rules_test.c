#include "notation/rules_check.h"
#include "support/check.h"

typedef struct {
    int games[3]; // by winner
    int positions, final_positions, won_by_x;
    bool seen[BOARDS_OF_NINE];
} Census;

static void enumerate(const Board *board, Census *census) {
    int code = code_of_nine(board);
    if (!census->seen[code]) {
        census->seen[code] = true;
        census->positions++;
        census->final_positions += board->over;
        census->won_by_x += board->winner == MARK_X;
    }
    census->games[board->winner] += board->over;
    for (int square = 0; square < 9; square++) {
        Board next = *board;
        if (board_place(&next, square))
            enumerate(&next, census);
    }
}

// The totals are OEIS A061526 and A008907.
TEST(all_games_match_the_known_counts) {
    static Census census;
    Board board;
    board_init(&board, &STANDARD_RULES, MARK_X);
    enumerate(&board, &census);
    assert_int_equal(census.games[MARK_X], 131184);
    assert_int_equal(census.games[MARK_O], 77904);
    assert_int_equal(census.games[NO_MARK], 46080);
    assert_int_equal(census.positions, 5478);
    assert_int_equal(census.final_positions, 958);
    assert_int_equal(census.won_by_x, 626);
}

static bool has_line(const Board *board, Mark mark) {
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const Rules *rules = &board->rules;
    for (int start = 0; start < rules_squares(rules); start++)
        for (int way = 0; way < 4; way++) {
            int x = start % rules->width, y = start / rules->width, length = 0;
            for (; rules_contain(rules, x, y) && board->marks[y * rules->width + x] == mark;
                 length++) {
                x += steps[way][0];
                y += steps[way][1];
            }
            if (length >= rules->line)
                return true;
        }
    return false;
}

TEST(every_size_ends_exactly_when_a_scan_finds_a_line) {
    Random random = {1};
    for (int size = 0; size < 13 * 13; size++) {
        Rules rules = {3 + size % 13, 3 + size / 13, 3, size % 2};
        for (; rules.line <= greater(rules.width, rules.height); rules.line++) {
            Board board;
            board_init(&board, &rules, MARK_X);
            while (!board.over) {
                Mark mover = board.turn;
                if (!board_place(&board, random_below(&random, rules_squares(&rules))))
                    continue;
                Mark winner = rules.misere ? other_mark(mover) : mover;
                assert_int_equal(board.winner, has_line(&board, mover) ? winner : NO_MARK);
            }
        }
    }
}

TEST(one_move_can_complete_two_lines) {
    Board board;
    Run runs[DIRECTIONS];
    board_init(&board, &STANDARD_RULES, MARK_X);
    place_all(&board, "b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_int_equal(board_final_runs(&board, runs), 2);
    assert_int_equal(runs[0].to, 2);
    assert_int_equal(runs[1].to, 6);
    assert_false(board_in_final_run(&board, 4));
}

TEST(a_longer_run_counts_whole) {
    Board board;
    Run runs[DIRECTIONS];
    board_init(&board, &(Rules){5, 3, 3, false}, MARK_X);
    place_all(&board, "a1 a3 b1 b3 d1 d3 e1 e3 c1");
    assert_int_equal(board_final_runs(&board, runs), 1);
    assert_int_equal(runs[0].length, 5);
}

TEST(rules_out_of_range_name_the_cause) {
    static const struct {
        Rules rules;
        const char *cause;
    } cases[] = {
        {{2, 3, 3, false}, "2x3"},
        {{3, 16, 3, false}, "3x16"},
        {{4, 4, 2, false}, "too short"},
        {{4, 5, 6, false}, "the most is 5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Message problem;
        assert_false(rules_check(&cases[i].rules, &problem));
        assert_contains(in_english(problem), cases[i].cause);
    }
}

TEST(the_default_line_follows_the_shorter_side) {
    assert_int_equal(rules_default_line(15, 3), 3);
    assert_int_equal(rules_default_line(4, 9), 4);
    assert_int_equal(rules_default_line(6, 6), 4);
    assert_int_equal(rules_default_line(7, 7), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_games_match_the_known_counts),
        cmocka_unit_test(every_size_ends_exactly_when_a_scan_finds_a_line),
        cmocka_unit_test(one_move_can_complete_two_lines),
        cmocka_unit_test(a_longer_run_counts_whole),
        cmocka_unit_test(rules_out_of_range_name_the_cause),
        cmocka_unit_test(the_default_line_follows_the_shorter_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
