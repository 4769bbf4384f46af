#include "session/history.h"
#include "session/thinking.h"
#include "support/check.h"
#include "support/minimax.h"
#include "view/status.h"
#include "view/teaching.h"

static Session session;
static Loaded dice;
static char said[SENTENCE_BYTES];

static void begin(House house, Rules rules, const char *moves) {
    dice = (Loaded){0};
    session_init(&session, house, loaded_chance(&dice), 0);
    session_set_rules(&session, &rules);
    session_start(&session);
    play_all(&session, moves);
}

static const char *lesson(void) {
    finish_jobs(&session);
    Text text = TEXT_OVER(said);
    status_lesson(&text, &session);
    return said;
}

TEST(hints_give_the_reason_that_the_position_shows) {
    static const struct {
        Rules rules;
        const char *moves, *hint;
    } cases[] = {
        {{3, 3, 3, 0}, "a2 a1 c2", " Hint: b2 blocks X's row"},
        {{3, 3, 3, 0}, "a1 b1 a2 b2", " Hint: a3 completes X's column"},
        {{3, 3, 3, 0}, "a1", " Hint: b2 is the only move that holds the draw"},
        {{3, 3, 3, 0}, "a1 b1 b2 c3", "makes two threats"},
        {{3, 3, 3, 0}, "a1 b1", "makes a threat and wins in 3 moves"},
        {{3, 3, 3, 0}, "", " Hint: b2 lies on 4 open lines and holds the draw"},
        {{3, 3, 3, 1}, "", " Hint: b2 is the only move that holds the draw"},
        {{4, 4, 3, 0}, "b2", "every move loses"},
        {{15, 15, 5, 0}, "h8 a1 i8 c1 j8 a15", "makes two threats"},
        {{15, 15, 5, 0}, "h8 h9", "(an estimate)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(CLASSIC, cases[i].rules, cases[i].moves);
        session_ask_hint(&session);
        assert_contains(lesson(), cases[i].hint);
    }
}

TEST(large_boards_rate_only_the_few_best_as_estimates) {
    begin(CLASSIC, (Rules){15, 15, 5, false}, "h8 h9");
    session_show_values(&session, true);
    finish_jobs(&session);
    int rated = 0;
    for (int square = 0; square < MAX_SQUARES; square++) {
        rated += session.moment.advice.values[square].outlook != UNRATED;
        assert_false(session.moment.advice.values[square].proven);
    }
    assert_int_equal(rated, 3);
}

static int outlook_for(Mark mover, Truth truth) {
    return truth.winner == NO_MARK ? DRAWS : truth.winner == mover ? WINS : LOSES;
}

static void check_values(void) {
    finish_jobs(&session);
    for (int square = 0; square < 12; square++) {
        if (!board_can_place(&session.board, square))
            continue;
        Value value = session.moment.advice.values[square];
        Truth truth = minimax_move(&session.board, square);
        assert_true(value.proven);
        assert_int_equal(value.outlook, outlook_for(session.board.turn, truth));
        assert_int_equal(value.plies, truth.plies);
    }
}

TEST(values_and_reviews_match_minimax) {
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        begin(CLASSIC, (Rules){3, 3, 3, round % 2}, "");
        minimax_begin(&session.board);
        session_show_values(&session, true);
        for (; !session.board.over;
             session_play(&session, random_move(&session.board, random_as_chance(&random))))
            check_values();
        session_review(&session, &session.sitting.finished);
        finish_jobs(&session);
        const Record *game = &session.sitting.finished.game;
        for (int index = 0; index < game->count; index++) {
            Board board;
            record_board(game, index, &board);
            Mark best = minimax(&board).winner;
            bool changed = minimax_move(&board, game->moves[index]).winner != best;
            assert_int_equal(review_is_mistake(&session.review, index), changed);
            if (changed)
                assert_int_equal(minimax_move(&board, session.review.verdicts[index].square).winner,
                                 best);
        }
    }
}

TEST(a_review_opens_on_the_losing_move_and_outlasts_attract_mode) {
    begin(HOT_SEAT, STANDARD_RULES, "a1 c3 c1 b1 a3 a2 b2");
    session_review(&session, &session.sitting.finished);
    wait_ms(&session, RESULT_SHOWN_MS);
    assert_string_equal(lesson(), " Player 2 played c3, which loses; b2 draws");
    assert_int_equal(session_suggested_square(&session), 4);
    session_try_again(&session);
    assert_string_equal(headline(&session), "Player 2 (O) to move");
    assert_int_equal(session.board.open, 8);
}

TEST(a_large_review_finds_the_unblocked_three_and_can_be_stopped) {
    begin(CLASSIC, (Rules){15, 15, 5, false}, "h8 h9 i8 i9 j8 a1 g8 f8 k8");
    session_review(&session, &session.sitting.finished);
    session_stop_analysis(&session);
    assert_int_equal(session_wanted_job(&session), NO_JOB);
    session_review(&session, &session.sitting.finished);
    assert_contains(lesson(), "O played a1, which loses; ");
}

TEST(against_the_computer_undo_goes_by_turns_and_drops_its_answer) {
    begin(CLASSIC, STANDARD_RULES, "");
    dice.value = 0.9;
    session_set_opponent(&session, true, LEVEL_EASY);
    finish_jobs(&session);
    wait_ms(&session, COMPUTER_PAUSE_MS);
    assert_false(session_can_undo(&session));
    session_play(&session, random_move(&session.board, session.chance));
    finish_jobs(&session);
    session_undo(&session);
    wait_ms(&session, COMPUTER_PAUSE_MS);
    assert_int_equal(session.board.open, 8);
    session_redo(&session);
    finish_jobs(&session);
    wait_ms(&session, COMPUTER_PAUSE_MS);
    Board after_turn = session.board;
    session_undo(&session);
    assert_int_equal(session.board.open, 8);
    session_redo(&session);
    assert_memory_equal(session.board.marks, after_turn.marks, 9);
    assert_int_equal(session.board.open, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_give_the_reason_that_the_position_shows),
        cmocka_unit_test(large_boards_rate_only_the_few_best_as_estimates),
        cmocka_unit_test(values_and_reviews_match_minimax),
        cmocka_unit_test(a_review_opens_on_the_losing_move_and_outlasts_attract_mode),
        cmocka_unit_test(a_large_review_finds_the_unblocked_three_and_can_be_stopped),
        cmocka_unit_test(against_the_computer_undo_goes_by_turns_and_drops_its_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
