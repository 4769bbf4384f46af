// Throws seeded actions and times at a session, and checks what must hold after each.
#include "support/check.h"

static Session session;

// The later board is the earlier one, with at most one more mark: `mover`'s, on an empty square.
static int check_step(const Board *before, const Board *after, Mark mover) {
    int added = 0;
    for (int square = 0; square < MAX_SQUARES; square++) {
        if (before->marks[square] == after->marks[square])
            continue;
        assert_int_equal(before->marks[square], NO_MARK);
        assert_int_equal(after->marks[square], mover);
        assert_int_equal(before->turn, mover);
        assert_false(before->over);
        added++;
    }
    assert_in_range(added, 0, 1);
    return added;
}

typedef struct {
    int computer_moves, returns_to_attract;
} Coverage;

static void check_wait(int duration_ms, int board_age_ms, Coverage *coverage) {
    Board before = session.board;
    bool was_attract = session.attract;
    wait_ms(&session, duration_ms);
    if (session.attract && !was_attract) {
        assert_true(before.over && session.house == HOT_SEAT);
        assert_true(board_age_ms >= RESULT_SHOWN_MS);
        coverage->returns_to_attract++;
    } else if (check_step(&before, &session.board, MARK_O)) {
        assert_true(session.match.versus_computer);
        assert_true(board_age_ms >= COMPUTER_PAUSE_MS);
        coverage->computer_moves++;
    }
}

static void check_fresh(void) {
    assert_int_equal(session.board.open, rules_squares(&session.board.rules));
    assert_int_equal(session.match.elapsed_ms, 0);
    assert_int_equal(session_countdown(&session), NO_DEADLINE);
}

static void run(uint64_t seed, Coverage *coverage) {
    Random random = {seed};
    session_init(&session, (House)(seed % HOUSES), random_as_chance(&random), 0);
    int board_age_ms = 0;
    for (int step = 0; step < 1000; step++) {
        Board before = session.board;
        int roll = random_below(&random, 100);
        bool restarted = false;
        if (roll < 55) {
            session_play(&session, random_below(&random, rules_squares(&before.rules) + 4) - 2);
            check_step(&before, &session.board,
                       session.match.versus_computer ? MARK_X : before.turn);
        } else if (roll < 96) {
            int duration_ms = random_below(&random, roll < 90 ? 600 : 6000);
            board_age_ms += duration_ms;
            check_wait(duration_ms, board_age_ms, coverage);
        } else {
            if (roll < 99 || session.house == HOT_SEAT)
                session_start(&session);
            else
                session_set_opponent(&session, !session.match.versus_computer);
            check_fresh();
            restarted = true;
        }
        if (restarted || session.board.open != before.open)
            board_age_ms = 0;
    }
}

TEST(random_actions_keep_every_invariant) {
    Coverage coverage = {0};
    for (uint64_t seed = 0; seed < 200; seed++)
        run(seed, &coverage);
    assert_true(coverage.computer_moves > 1000);
    assert_true(coverage.returns_to_attract > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_actions_keep_every_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
