// A team without threads, so that every run is the same: whenever the first engine reads its
// clock, the second works for a while. tests/install/threads.test.js has real threads.
#include "search/solver.h"
#include "support/check.h"

enum { WORDS_EACH = 4 * ENGINE_MIN_BYTES / sizeof(uint64_t) };

static void acquire(void *locked) {
    assert_false(*(bool *)locked);
    *(bool *)locked = true;
}

static void release(void *locked) {
    assert_true(*(bool *)locked);
    *(bool *)locked = false;
}

typedef struct {
    Team team;
    bool locked;
    Engine first, second;
    Board board;
    Solution of_second;
} Pair;

static double let_second_work(void *context) {
    Pair *pair = context;
    if (!pair->of_second.known) {
        pair->second.budget = budget_of_work(0.5, (Clock){0}, NO_TIME_LIMIT);
        pair->of_second = solve(&pair->second, &pair->board);
    }
    return 0;
}

static void begin(Pair *pair, const Board *board) {
    static uint64_t memory[3][WORDS_EACH];
    *pair = (Pair){.board = *board};
    team_init(&pair->team, (Lock){acquire, release, &pair->locked}, memory[0], sizeof memory[0]);
    engine_init(&pair->first, memory[1], sizeof memory[1]);
    engine_init(&pair->second, memory[2], sizeof memory[2]);
    pair->first.team = pair->second.team = &pair->team;
}

static void assert_agrees(const Board *board, Solution solution, Solution alone) {
    assert_true(solution.known);
    assert_int_equal(solution.winner, alone.winner);
    assert_int_equal(solve_move(test_engine(NO_TIME_LIMIT), board, solution.move).winner,
                     alone.winner);
}

TEST(a_team_finds_what_one_engine_does) {
    static const Rules boards[] = {{6, 4, 4, 0}, {5, 5, 4, 0}, {6, 5, 4, 0}, {4, 4, 4, 1}};
    Random random = {3};
    int shared = 0;
    for (int round = 0; round < 60; round++) {
        Board board;
        board_init(&board, &boards[round % COUNT_OF(boards)], MARK_X);
        for (int marks = 2 + round % 3; marks > 0;)
            marks -= board_place(&board, random_below(&random, rules_squares(&board.rules)));
        Solution alone = solve(test_engine(NO_TIME_LIMIT), &board);
        measure_plies(test_engine(NO_TIME_LIMIT), &board, &alone);

        Pair pair;
        begin(&pair, &board);
        pair.first.budget = budget_of((Clock){let_second_work, &pair}, NO_TIME_LIMIT);
        Solution solution = solve(&pair.first, &board);
        assert_agrees(&board, solution, alone);
        measure_plies(&pair.first, &board, &solution);
        assert_int_equal(solution.plies, alone.plies);
        if (pair.of_second.known)
            assert_agrees(&board, pair.of_second, alone);
        shared += pair.team.table.used > 0;
    }
    assert_true(shared > 30);
}

TEST(what_one_engine_has_proved_saves_another_most_of_its_work) {
    static const Rules boards[] = {{7, 4, 4, false}, {4, 4, 4, true}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Board board;
        board_init(&board, &boards[i], MARK_X);
        Pair pair;
        begin(&pair, &board);
        Solution first = solve(&pair.first, &board), second = solve(&pair.second, &board);
        assert_agrees(&board, second, first);
        assert_in_range(pair.second.budget.nodes, 1, pair.first.budget.nodes / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_finds_what_one_engine_does),
        cmocka_unit_test(what_one_engine_has_proved_saves_another_most_of_its_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
