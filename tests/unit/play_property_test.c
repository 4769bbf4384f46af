// Throws seeded actions, times and late answers at a window, and checks what must hold after each.
#include "app/jobs/thinking.h"
#include "support/window.h"
#include "view/activity.h"

typedef struct {
    Window *window;
    const Play *play;
    Random random;
    int board_age_ms;
    bool job_held; // taken from the app, and not yet answered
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

// It is O, except from a position, where the person gets the side to move.
static Mark computer_of(const Trial *trial) {
    const Game *game = game_of(trial->play);
    assert_true(game->seats[MARK_X].occupant == PERSON || game->scoring == PRACTICE);
    return game_mark_of(game, COMPUTER);
}

static bool has_computer(const Trial *trial) {
    return computer_of(trial) != NO_MARK;
}

static void try_wait(Trial *trial, int duration_ms) {
    const Play *play = trial->play;
    Board before = play->board;
    bool was_attract = shown_phase(play) == ATTRACT;
    trial->board_age_ms += duration_ms;
    wait_ms(trial->window, duration_ms);
    if (shown_phase(play) == ATTRACT && !was_attract) {
        assert_true(before.over && play->tab->result_ms != RESULT_STAYS);
        assert_true(trial->board_age_ms >= play->tab->result_ms);
        trial->returns_to_attract++;
    } else if (!play_is_aside(play) && check_step(&before, &play->board, computer_of(trial))) {
        assert_true(has_computer(trial));
        assert_true(trial->board_age_ms >= COMPUTER_PAUSE_MS);
        trial->computer_moves++;
    }
}

// A job is taken in one step and answered in a later one, whatever has happened between.
static void try_job(Trial *trial) {
    App *app = &trial->window->app;
    if (!trial->job_held) {
        trial->job_held = thinking_job(app, &trial->job);
        return;
    }
    Job wanted;
    bool current = thinking_job(app, &wanted) && wanted.kind == trial->job.kind &&
                   memcmp(wanted.board.marks, trial->job.board.marks, MAX_SQUARES) == 0;
    Answer answer;
    job_run(&trial->job, test_engine(0), (Clock){0}, &answer);
    int ticket = thinking_ticket(app);
    thinking_accept(app, &answer);
    if (!current)
        assert_int_equal(thinking_ticket(app), ticket);
    trial->stale_answers += !current;
    trial->job_held = false;
    try_wait(trial, 0);
}

static void try_restart(Trial *trial) {
    const Play *play = trial->play;
    int way = random_below(&trial->random, 5);
    // Another opponent gets the position of a retry.
    int kept = way > 2 && play->tab->offers_computer ? game_of(play)->given : 0;
    if (way == 0)
        act(trial->window, "misere", game_of(play)->record.rules.misere ? "false" : "true");
    else if (way == 1)
        act(trial->window, "width", game_of(play)->record.rules.width == 3 ? "4" : "3");
    else if (way == 2 || !play->tab->offers_computer)
        act(trial->window, "start", "");
    else if (has_computer(trial))
        act(trial->window, "opponent", "player");
    else
        act(trial->window, "level", level_name(random_below(&trial->random, LEVEL_MASTER)));
    assert_int_equal(play->board.open, rules_squares(&play->board.rules) - kept);
    assert_int_equal(game_of(play)->elapsed_ms, 0);
    assert_int_equal(turns_countdown(play), NO_DEADLINE);
    assert_int_equal(look_of(play).suggested, NO_SQUARE);
    assert_false((kept == 0 && turns_can_undo(play)) || turns_can_redo(play));
    trial->board_age_ms = 0;
}

static void step(Trial *trial) {
    static const char *const TOOLS[] = {"undo",    "redo",      "hint",
                                        "review",  "try-again", "review-earlier",
                                        "go-back", "go-back",   "start-if-idle"};
    const Play *play = trial->play;
    Board before = play->board;
    int roll = random_below(&trial->random, 100), played = game_of(play)->played;
    if (roll < 45) {
        try_number(trial->window, "place",
                   random_below(&trial->random, rules_squares(&before.rules) + 4) - 2);
        // A move that is tried in a review is no part of the game.
        if (play_is_aside(play))
            assert_int_equal(game_of(play)->played, played);
        else
            check_step(&before, &play->board,
                       has_computer(trial) ? other_mark(computer_of(trial)) : before.turn);
    } else if (roll < 75) {
        try_wait(trial, random_below(&trial->random, roll < 70 ? 600 : 6000));
    } else if (roll < 88) {
        try_job(trial);
    } else if (roll < 97) {
        try_to(trial->window, TOOLS[roll - 88], "");
    } else {
        try_restart(trial);
    }
    if (play->board.open != before.open)
        trial->board_age_ms = 0;
    // Never stuck: a computer that is to move is thinking, or has a deadline.
    if (shown_phase(play) == COMPUTER_TO_MOVE)
        assert_true(play->job.kind == JOB_MOVE || turns_computer_deadline(play) != NO_DEADLINE);
}

TEST(random_actions_keep_every_invariant) {
    Trial trial = {.random = {1}};
    for (int round = 0; round < 100; round++) {
        trial.window = first_visit();
        trial.window->app.chance = random_as_chance(&trial.random);
        act(trial.window, "tab", round % 2 ? "hotseat" : "classic");
        trial.play = shown_play(&trial.window->app);
        trial.job_held = false;
        for (int i = 0; i < 1000; i++)
            step(&trial);
    }
    assert_true(trial.computer_moves > 500);
    assert_true(trial.returns_to_attract > 50);
    assert_true(trial.stale_answers > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_actions_keep_every_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
