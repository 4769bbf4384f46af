#include "rules/lines.h"
#include "search/line/prover.h"
#include "search/plain/prover.h"
#include "search/solver.h"
#include "support/check.h"
#include "support/minimax.h"

// Results are cheap to get right for the wrong reason, so every bound on the length is tried too.
static void check_claims(const Board *board, Truth truth,
                         Proof (*prover)(Engine *, const Board *, Claim, int *)) {
    for (Mark winner = MARK_X; winner <= MARK_O; winner++)
        for (int plies = board->open; plies >= 0; plies--) {
            int move;
            bool holds = truth.winner == winner && truth.plies <= plies;
            assert_int_equal(
                prover(test_engine(NO_TIME_LIMIT), board, (Claim){winner, plies}, &move),
                holds ? PROVED : DISPROVED);
            if (holds != (winner == board->turn))
                continue;
            Truth after = minimax_move(board, move);
            assert_int_equal(after.winner == winner && after.plies <= plies, holds);
        }
}

static void check_position(const Board *board) {
    Engine *engine = test_engine(NO_TIME_LIMIT);
    Truth truth = minimax(board);
    Solution solution = solve(engine, board);
    assert_true(solution.known);
    assert_int_equal(solution.winner, truth.winner);
    if (board->over)
        return;
    assert_int_equal(minimax_move(board, solution.move).winner, truth.winner);
    measure_plies(engine, board, &solution);
    assert_int_equal(solution.plies, truth.winner == NO_MARK ? UNKNOWN_PLIES : truth.plies);
    assert_int_equal(minimax_move(board, solution.move).plies, truth.plies);
    check_claims(board, truth, prove);
}

static int check_all_from(const Board *board, bool seen[]) {
    int code = code_of_nine(board);
    if (seen[code])
        return 0;
    seen[code] = true;
    check_position(board);
    int count = 1;
    for (int square = 0; square < 9; square++) {
        Board next = *board;
        if (board_place(&next, square))
            count += check_all_from(&next, seen);
    }
    return count;
}

TEST(every_position_of_3x3_matches_minimax) {
    for (int misere = 0; misere < 2; misere++) {
        bool seen[BOARDS_OF_NINE] = {0};
        Board board;
        board_init(&board, &(Rules){3, 3, 3, misere}, MARK_X);
        minimax_begin(&board);
        assert_int_equal(check_all_from(&board, seen), 5478);
    }
}

// Random marks, avoiding those that leave a win in one, since such positions test no search.
static Board sample(Rules rules, int open, Random *random) {
    Board board;
    board_init(&board, &rules, (Mark)random_below(random, 2));
    for (int tries = 0; board.open > open; tries++) {
        Board next = board;
        if (tries % 2000 == 1999)
            board_init(&board, &rules, MARK_X);
        else if (board_place(&next, random_below(random, rules_squares(&rules))) && !next.over) {
            bool threatens = false;
            for (int square = 0; square < rules_squares(&rules) && !threatens; square++)
                threatens = next.marks[square] == NO_MARK &&
                            board_completes_line(&next, square, board.turn);
            if (!threatens || random_below(random, 50) == 0)
                board = next;
        }
    }
    return board;
}

TEST(sampled_positions_match_minimax) {
    static const Rules boards[] = {{4, 3, 3, 0}, {3, 5, 3, 0}, {4, 4, 3, 0}, {4, 4, 4, 0},
                                   {5, 4, 4, 0}, {3, 6, 4, 0}, {5, 5, 4, 0}, {5, 5, 5, 0},
                                   {6, 5, 4, 0}, {8, 8, 6, 0}, {9, 8, 6, 0}};
    const char *deeper = getenv("TTT_SOLVER_ROUNDS");
    int rounds = deeper ? (int)strtol(deeper, NULL, 10) : 3, winners[3] = {0};
    Random random = {7};
    for (int i = 0; i < COUNT_OF(boards) * 2 * rounds; i++) {
        Rules rules = boards[i / 2 % COUNT_OF(boards)];
        rules.misere = i % 2;
        Board root = sample(rules, deeper ? 12 : 10 + i / (2 * COUNT_OF(boards)) % 2, &random);
        minimax_begin(&root);
        check_claims(&root, minimax(&root), prove_wide);
        if (rules_squares(&rules) <= 16)
            check_claims(&root, minimax(&root), prove_plainly);
        for (int walk = 0; walk < 12; walk++)
            for (Board board = root; !board.over && board.open > 5;) {
                if (board.open < root.open || walk == 0)
                    check_position(&board);
                winners[minimax(&board).winner]++;
                while (!board_place(&board, random_below(&random, rules_squares(&rules))))
                    continue;
            }
    }
    for (int winner = 0; winner < 3; winner++)
        assert_true(winners[winner] > 300);
}

// Marks in numbers that turns could not give, so that one side often has many lines and no threat.
// Pairings and zones decide those.
TEST(positions_with_uneven_marks_match_minimax) {
    static const Rules boards[] = {{5, 4, 3, 0}, {7, 3, 3, 0}, {4, 4, 4, 0}, {6, 3, 4, 0},
                                   {5, 4, 4, 0}, {7, 3, 4, 0}, {5, 5, 4, 0}, {6, 5, 5, 0}};
    const char *deeper = getenv("TTT_SOLVER_ROUNDS");
    int rounds = deeper ? (int)strtol(deeper, NULL, 10) : 3, winners[3] = {0};
    Random random = {13};
    for (int i = 0; i < COUNT_OF(boards) * 4 * rounds; i++) {
        Rules rules = boards[i % COUNT_OF(boards)];
        Board board;
        board_init(&board, &rules, (Mark)random_below(&random, 2));
        while (board.open > (deeper ? 13 : 11)) {
            int square = random_below(&random, rules_squares(&rules));
            Mark mark = random_below(&random, 3) ? MARK_O : MARK_X;
            if (board.marks[square] == NO_MARK && !board_completes_line(&board, square, mark)) {
                board.marks[square] = (uint8_t)mark;
                board.open--;
            }
        }
        minimax_begin(&board);
        while (!board.over && board.open > 6) {
            check_position(&board);
            winners[minimax(&board).winner]++;
            while (!board_place(&board, random_below(&random, rules_squares(&rules))))
                continue;
        }
    }
    for (int winner = 0; winner < 3; winner++)
        assert_true(winners[winner] > 20);
}

static Solution solve_empty(Rules rules, uint64_t *nodes) {
    Board board;
    board_init(&board, &rules, MARK_X);
    Engine *engine = test_engine(NO_TIME_LIMIT);
    transpositions_reset(&engine->transpositions, 1);
    Solution solution = solve(engine, &board);
    assert_true(solution.known);
    *nodes = engine->budget.nodes;
    return solution;
}

// Uiterwijk (2019) and Hsu et al. (2020); the misère values by enumeration, and 10,5,5 and 9,6,5
// by release 1.1.0, whose pairings were found in another way.
TEST(empty_boards_have_their_published_values) {
    static const struct {
        Rules rules;
        Mark winner;
        uint64_t most_nodes;
    } known[] = {
        {{3, 3, 3, 0}, NO_MARK, 1000},   {{4, 3, 3, 0}, MARK_X, 1000},
        {{4, 4, 3, 0}, MARK_X, 1000},    {{4, 4, 4, 0}, NO_MARK, 1000},
        {{5, 4, 4, 0}, NO_MARK, 5000},   {{5, 5, 4, 0}, NO_MARK, 20000},
        {{6, 5, 4, 0}, MARK_X, 20000},   {{6, 6, 5, 0}, NO_MARK, 20000},
        {{7, 7, 5, 0}, NO_MARK, 10000},  {{10, 5, 5, 0}, NO_MARK, 60000},
        {{9, 6, 5, 0}, NO_MARK, 120000}, {{8, 7, 5, 0}, NO_MARK, 150000},
        {{3, 3, 3, 1}, NO_MARK, 5000},   {{4, 4, 4, 1}, NO_MARK, 200000},
        {{4, 4, 3, 1}, MARK_O, 200000},
    };
    for (int i = 0; i < COUNT_OF(known); i++) {
        uint64_t nodes;
        assert_int_equal(solve_empty(known[i].rules, &nodes).winner, known[i].winner);
        assert_in_range(nodes, 1, known[i].most_nodes);
    }
}

// Two provers that share no numbering of the squares, on boards too large for minimax.
TEST(leaving_out_squares_that_cannot_matter_changes_no_answer) {
    Random random = {11};
    int answers[3] = {0};
    for (int round = 0; round < 300; round++) {
        Board board = sample((Rules){10, 9, 4 + round % 2, false}, 90 - 4 - round % 24, &random);
        Claim claim = {(Mark)random_below(&random, 2), 2 + random_below(&random, 4)};
        int move;
        Proof proof;
        prove_narrow(test_engine(NO_TIME_LIMIT), &board, claim, &move, &proof);
        answers[proof]++;
        if (proof == UNDECIDED)
            continue;
        assert_int_equal(prove_wide(test_engine(NO_TIME_LIMIT), &board, claim, &(int){0}), proof);
        if (move == NO_SQUARE || !board_place(&board, move) || board.over)
            continue;
        assert_int_equal(prove_wide(test_engine(NO_TIME_LIMIT), &board,
                                    (Claim){claim.winner, claim.plies - 1}, &move),
                         proof);
    }
    assert_true(answers[PROVED] > 30 && answers[DISPROVED] > 30);
}

TEST(misere_3x3_is_held_only_from_the_centre) {
    Board board = parsed(".../.../...", 3, true);
    for (int square = 0; square < 9; square++)
        assert_int_equal(solve_move(test_engine(NO_TIME_LIMIT), &board, square).winner,
                         square == 4 ? NO_MARK : MARK_O);
}

TEST(an_interrupted_search_is_unknown_and_leaves_nothing_false_behind) {
    Board board;
    board_init(&board, &(Rules){6, 5, 4, false}, MARK_X);
    transpositions_reset(&test_engine(0)->transpositions, 1);
    int interruptions = 0;
    Solution solution;
    while (!(solution = solve(test_engine(1), &board)).known) {
        assert_int_equal(solution.move, NO_SQUARE);
        assert_in_range(++interruptions, 1, 10000);
    }
    assert_true(interruptions > 0);
    assert_int_equal(solution.winner, MARK_X);
}

TEST(the_least_memory_gives_right_answers_or_none) {
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    Engine engine;
    Board board;
    engine_init(&engine, memset(memory, 0xa5, sizeof memory), sizeof memory);
    board_init(&board, &(Rules){7, 4, 4, false}, MARK_X);
    Solution solution = solve(&engine, &board);
    assert_true(solution.known && solution.winner == NO_MARK);
    board_init(&board, &(Rules){15, 15, 5, false}, MARK_X);
    assert_false(solve(&engine, &board).known);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_of_3x3_matches_minimax),
        cmocka_unit_test(sampled_positions_match_minimax),
        cmocka_unit_test(positions_with_uneven_marks_match_minimax),
        cmocka_unit_test(empty_boards_have_their_published_values),
        cmocka_unit_test(leaving_out_squares_that_cannot_matter_changes_no_answer),
        cmocka_unit_test(misere_3x3_is_held_only_from_the_centre),
        cmocka_unit_test(an_interrupted_search_is_unknown_and_leaves_nothing_false_behind),
        cmocka_unit_test(the_least_memory_gives_right_answers_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
