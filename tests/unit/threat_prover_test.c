#include "search/continuation.h"
#include "search/line/threat_prover.h"
#include "search/methods.h"
#include "search/solver.h"
#include "support/check.h"

static Board scattered(Rules rules, int marks, Random *random) {
    Board board = played(rules, "");
    while (rules_squares(&rules) - board.open < marks) {
        board_place(&board, random_below(random, rules_squares(&rules)));
        if (board.over)
            board = played(rules, "");
    }
    return board;
}

TEST(the_exact_prover_confirms_every_win_and_its_move) {
    static const Rules boards[] = {{4, 4, 3, 0}, {5, 5, 4, 0}, {6, 5, 4, 0},
                                   {6, 6, 4, 0}, {7, 7, 5, 0}, {8, 8, 5, 0}};
    const char *deeper = getenv("TTT_SOLVER_ROUNDS");
    int rounds = 600 * (deeper ? (int)strtol(deeper, NULL, 10) : 3);
    int wins = 0, losses = 0, quiet_wins = 0;
    Random random = {5};
    for (int round = 0; round < rounds; round++) {
        Rules rules = boards[round % COUNT_OF(boards)];
        int marks = (rules.line == 5 ? 16 : 2) + random_below(&random, rules_squares(&rules) / 3);
        Board board = scattered(rules, marks, &random);
        Claim claim = {(Mark)random_below(&random, 2),
                       random_below(&random, 3) ? ANY_LENGTH : random_below(&random, 12)};
        for (int quiet_moves = 0, move; quiet_moves <= MOST_QUIET_MOVES; quiet_moves++) {
            if (prove_by_threats(test_engine(5), &board, claim, quiet_moves, &move) != PROVED)
                continue;
            Engine *engine = test_engine(NO_TIME_LIMIT);
            bool own = claim.winner == board.turn;
            assert_int_equal(own ? prove_after(engine, &board, move, claim)
                                 : prove(engine, &board, claim, &move),
                             PROVED);
            wins += own;
            losses += !own;
            quiet_wins += quiet_moves > 0;
            break;
        }
    }
    assert_in_range(wins, 200, rounds);
    assert_in_range(losses, 50, rounds);
    assert_in_range(quiet_wins, 10, rounds);
}

// X has just made a double three. In the second game O wins first: the four g2, which must be
// blocked at f2, leaves an open three in column g.
TEST(a_double_three_wins_unless_counter_threats_are_faster) {
    Rules rules = {15, 15, 5, false};
    Board won = played(rules, "f10 c2 g10 d2 h11 e2 h12 a15 b2 o1 o15 m1 h10");
    Board lost = played(rules, "f10 c2 g10 d2 h11 e2 h12 g3 b2 g4 o15 m1 h10");
    Claim claim = {MARK_X, ANY_LENGTH};
    for (int quiet = 0, move; quiet <= MOST_QUIET_MOVES; quiet++) {
        assert_int_equal(prove_by_threats(test_engine(5000), &won, claim, quiet, &move), PROVED);
        assert_int_equal(prove_by_threats(test_engine(50), &lost, claim, quiet, &move), UNDECIDED);
    }
    assert_int_equal(solve(test_engine(5000), &lost).winner, MARK_O);
}

// The winning move, m4, only makes two open twos.
TEST(a_win_may_begin_with_a_modest_quiet_move) {
    Board board = played((Rules){15, 15, 5, false}, "g6 k6 j6 l6 m6 k7 k5 l4 l7 m5 j8 k3 n6 l3 l2");
    assert_int_equal(solve(test_engine(20000), &board).winner, MARK_O);
}

// Left to choose its own first move, the prover needs more than a second for this one.
TEST(an_estimate_names_the_first_move_of_a_long_win) {
    Board board = played((Rules){15, 15, 5, false},
                         "i4 i9 g8 i6 h6 i7 i8 h8 g9 g7 j10 h10 j7 k6 j9 j8 g11 k7 l6 k5 k8");
    Engine *engine = test_engine(NO_TIME_LIMIT);
    engine->budget = budget_of_work(600, (Clock){0}, NO_TIME_LIMIT);
    Solution solution = solve(engine, &board);
    assert_int_equal(solution.winner, MARK_O);
    assert_int_equal(solution.move, square_named(&board.rules, "i5"));
}

TEST(a_cap_stops_a_search_and_leaves_the_rest_of_its_budget) {
    Budget budget = budget_of_work(10, (Clock){0}, NO_TIME_LIMIT);
    budget_cap(&budget, 2);
    while (!budget_charge(&budget, 100))
        continue;
    assert_int_equal(budget.work / MS_OF_WORK, 2);
    budget_lift_cap(&budget);
    while (!budget_charge(&budget, 100))
        continue;
    assert_int_equal(budget.work / MS_OF_WORK, 10);
}

static void check_continuation(const Board *board, int first, Mark winner) {
    Continuation continuation;
    find_continuation(test_engine(NO_TIME_LIMIT), board, first, &continuation);
    assert_true(continuation.proven);
    assert_true(first == NO_SQUARE || continuation.moves[0] == first);
    Board end = *board;
    for (int i = 0; i < continuation.count; i++)
        assert_true(board_place(&end, continuation.moves[i]));
    assert_true(end.over);
    assert_int_equal(end.winner, winner);
    assert_int_equal(continuation.winner, winner);
}

// The winner follows its proofs. The loser plays `reply`, and then whatever looks best.
static void play_out(Board board, int reply, Mark winner) {
    board_place(&board, reply);
    while (!board.over) {
        int move = most_promising(&board);
        if (board.turn == winner)
            assert_int_equal(prove(test_engine(20000), &board, (Claim){winner, ANY_LENGTH}, &move),
                             PROVED);
        assert_true(board_place(&board, move));
    }
    assert_int_equal(board.winner, winner);
}

static Board long_win(void) {
    return played(
        (Rules){15, 15, 5, false},
        "a2 g4 d4 c7 b5 b6 e5 e6 f6 g7 d5 f5 d7 d3 c6 a4 d8 d6 g5 h4 e4 f3 c3 b2 c5 a5 e8 "
        "f9 d9 h3 i2 f11 c9 e7");
}

TEST(proofs_on_large_boards_hold_against_every_reply) {
    Board boards[] = {played((Rules){10, 10, 4, false}, ""), long_win()};
    for (Board *board = boards; board < boards + COUNT_OF(boards); board++) {
        Solution solution = solve(test_engine(5000), board);
        assert_int_equal(solution.winner, MARK_X);
        assert_true(board_place(board, solution.move));
        int replies[MAX_SQUARES], count = board_legal_moves(board, replies);
        for (int i = 0; i < count; i++)
            play_out(*board, replies[i], MARK_X);
    }
}

TEST(quick_proofs_include_wins_and_losses_on_the_largest_board) {
    Board boards[] = {played((Rules){15, 15, 3, false}, "h8"),
                      played((Rules){15, 15, 4, false}, "h8"),
                      played((Rules){15, 15, 4, false}, ""), long_win()};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
        Engine engine;
        engine_init(&engine, memset(memory, 0xa5, sizeof memory), sizeof memory);
        engine.budget = test_engine(10000)->budget;
        engine.quick_proofs_only = true;
        assert_int_equal(solve(&engine, &boards[i]).winner, MARK_X);
    }
}

TEST(a_bound_on_the_length_holds_on_a_large_board) {
    Board board = long_win();
    int move;
    assert_int_equal(prove(test_engine(5000), &board, (Claim){MARK_X, 9}, &move), PROVED);
    assert_int_equal(prove(test_engine(5000), &board, (Claim){MARK_X, 3}, &move), DISPROVED);
}

TEST(a_continuation_ends_in_its_result) {
    Board board = played(STANDARD_RULES, "b2");
    check_continuation(&board, NO_SQUARE, NO_MARK);
    check_continuation(&board, square_named(&board.rules, "b1"), MARK_X);
    board = long_win();
    check_continuation(&board, NO_SQUARE, MARK_X);

    Continuation continuation;
    board = played((Rules){15, 15, 5, false}, "");
    find_continuation(test_engine(3), &board, 0, &continuation);
    assert_false(continuation.proven);
    assert_int_equal(continuation.count, 0);
}

TEST(hard_moves_leave_time_for_the_winning_ones) {
    Board board = played((Rules){9, 9, 5, false}, "d5 a1 e5 i1 f5 a9");
    Solution solutions[MAX_SQUARES];
    int count = solve_moves(test_engine(3000), &board, solutions), fastest = 0;
    assert_int_equal(count, 75);
    for (int i = 0; i < count; i++)
        fastest += solutions[i].winner == MARK_X && solutions[i].plies == 3;
    assert_int_equal(fastest, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_prover_confirms_every_win_and_its_move),
        cmocka_unit_test(a_double_three_wins_unless_counter_threats_are_faster),
        cmocka_unit_test(a_win_may_begin_with_a_modest_quiet_move),
        cmocka_unit_test(an_estimate_names_the_first_move_of_a_long_win),
        cmocka_unit_test(a_cap_stops_a_search_and_leaves_the_rest_of_its_budget),
        cmocka_unit_test(proofs_on_large_boards_hold_against_every_reply),
        cmocka_unit_test(quick_proofs_include_wins_and_losses_on_the_largest_board),
        cmocka_unit_test(a_bound_on_the_length_holds_on_a_large_board),
        cmocka_unit_test(a_continuation_ends_in_its_result),
        cmocka_unit_test(hard_moves_leave_time_for_the_winning_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
