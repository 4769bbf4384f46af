// Throws seeded actions, times and late answers at a session, and checks what must hold after each.
#include "session/history.h"
#include "session/thinking.h"
#include "support/check.h"

static Session session;

typedef struct {
    Random random;
    int board_age_ms;
    bool job_held; // taken from the session, and not yet answered
    Job job;
    int computer_moves, returns_to_attract, stale_answers;
} Trial;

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

static void try_wait(Trial *trial, int duration_ms) {
    Board before = session.board;
    bool was_attract = session.sitting.attract;
    trial->board_age_ms += duration_ms;
    wait_ms(&session, duration_ms);
    if (session.sitting.attract && !was_attract) {
        assert_true(before.over && session.house == HOT_SEAT);
        assert_true(trial->board_age_ms >= RESULT_SHOWN_MS);
        trial->returns_to_attract++;
    } else if (check_step(&before, &session.board, MARK_O)) {
        assert_true(session.sitting.match.versus_computer);
        assert_true(trial->board_age_ms >= COMPUTER_PAUSE_MS);
        trial->computer_moves++;
    }
}

// A job is taken in one step and answered in a later one, whatever has happened between.
static void try_job(Trial *trial) {
    if (!trial->job_held) {
        trial->job_held = session_job(&session, &trial->job);
        return;
    }
    Job wanted;
    bool current = session_job(&session, &wanted) && wanted.kind == trial->job.kind &&
                   memcmp(wanted.board.marks, trial->job.board.marks, MAX_SQUARES) == 0;
    Answer answer;
    job_run(&trial->job, test_engine(0), (Clock){0}, &answer);
    int ticket = session.ticket;
    session_answer(&session, &answer);
    if (!current)
        assert_int_equal(session.ticket, ticket);
    trial->stale_answers += !current;
    trial->job_held = false;
}

static void try_restart(Trial *trial) {
    Rules rules = {3 + random_below(&trial->random, 2), 3, 3, !session.board.rules.misere};
    int way = random_below(&trial->random, 4);
    if (way == 0)
        session_set_rules(&session, &rules);
    else if (way == 1 || session.house == HOT_SEAT)
        session_start(&session);
    else
        session_set_opponent(&session, !session.sitting.match.versus_computer,
                             (Level)random_below(&trial->random, LEVEL_MASTER));
    assert_int_equal(session.board.open, rules_squares(&session.board.rules));
    assert_int_equal(session.sitting.match.elapsed_ms, 0);
    assert_int_equal(session_countdown(&session), NO_DEADLINE);
    assert_int_equal(session_suggested_square(&session), NO_SQUARE);
    assert_false(session_can_undo(&session) || session_can_redo(&session));
    trial->board_age_ms = 0;
}

static void try_tool(int tool) {
    if (tool == 0)
        session_undo(&session);
    else if (tool == 1)
        session_redo(&session);
    else if (tool == 2)
        session_ask_hint(&session);
    else if (tool == 3)
        session_review(&session, &session.sitting.finished);
    else if (tool == 4)
        session_try_again(&session);
    else if (tool == 5)
        session_bring_back(&session);
    else
        session_close_review(&session);
}

static void step(Trial *trial) {
    Board before = session.board;
    int roll = random_below(&trial->random, 100);
    if (roll < 45) {
        session_play(&session, random_below(&trial->random, rules_squares(&before.rules) + 4) - 2);
        check_step(&before, &session.board,
                   session.sitting.match.versus_computer ? MARK_X : before.turn);
    } else if (roll < 75) {
        try_wait(trial, random_below(&trial->random, roll < 70 ? 600 : 6000));
    } else if (roll < 88) {
        try_job(trial);
    } else if (roll < 97) {
        try_tool(roll - 88);
    } else {
        try_restart(trial);
    }
    if (session.board.open != before.open)
        trial->board_age_ms = 0;
    // Never stuck: a computer that is to move is thinking, or has a deadline.
    if (session_awaits_computer(&session))
        assert_true(session_wanted_job(&session) == JOB_MOVE ||
                    session_computer_deadline(&session) != NO_DEADLINE);
}

TEST(random_actions_keep_every_invariant) {
    Trial trial = {.random = {1}};
    for (int round = 0; round < 200; round++) {
        session_init(&session, (House)(round % HOUSES), random_as_chance(&trial.random), 0);
        trial.job_held = false;
        for (int i = 0; i < 1000; i++)
            step(&trial);
    }
    assert_true(trial.computer_moves > 1000);
    assert_true(trial.returns_to_attract > 100);
    assert_true(trial.stale_answers > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_actions_keep_every_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
