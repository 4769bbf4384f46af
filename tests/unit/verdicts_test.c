// How a review judges a game, and that counted work always gives the same answer.
#include "app/jobs/job.h"
#include "search/estimate.h"
#include "support/check.h"
#include "view/lessons.h"

static const Rules GOMOKU = {15, 15, 5};
static const char LOST_GOMOKU[] = "g5 i7 f6 d8 h5 i5 h4 i3 g6 i4 i6 h6 g4 i1 i2 j7 g7 g3 g8";

static Verdicts verdicts;

static Record record_of(Rules rules, const char *moves) {
    Record record = {.rules = rules};
    for (; *moves; moves = next_word(moves))
        record_add(&record, square_named(&rules, moves));
    return record;
}

static Board board_of(const Record *record, int count) {
    Board board;
    record_board(record, count, &board);
    return board;
}

// Large boards get a twentieth of the work, to keep the tests quick.
static Answer answer_to(Job job, Engine *engine) {
    Answer answer;
    job.work_ms /= job.board.open > 25 ? 20 : 1;
    job_run(&job, engine, (Clock){0}, &answer);
    return answer;
}

static void judge(const Record *record) {
    for (verdicts_begin(&verdicts, record, 0); verdicts.unjudged > 0;) {
        Answer answer = answer_to(job_for_verdicts(&verdicts), test_engine(0));
        verdicts_accept(&verdicts, &answer.advice);
    }
}

static char sentence[200];

static const char *summary(void) {
    return in_english(verdicts_summary(&verdicts, false));
}

static const char *cause(int index) {
    Text text = TEXT_OVER(sentence);
    write_verdict_reason(&text, &(Game){.record = verdicts.record}, &verdicts, index);
    return sentence;
}

TEST(a_game_that_is_not_over_is_judged_too) {
    Record record = record_of(STANDARD_RULES, "a1 b2 c3 c1 b1");
    judge(&record);
    const Outlook course[] = {DRAWS, DRAWS, DRAWS, LOSES, LOSES};
    for (int index = 0; index < record.count; index++)
        assert_int_equal(verdicts.of[index].played.outlook, course[index]);
    assert_string_equal(summary(), "2 moves changed the result");
    assert_string_equal(cause(2), "");
    assert_string_equal(cause(3), "c1 lets X make two threats.");
    assert_string_equal(cause(4), "b1 leaves O's diagonal open.");

    record.count = 0;
    judge(&record);
    assert_false(verdicts_lost_from_start(&verdicts));
}

TEST(a_game_lost_from_the_start_is_called_so) {
    Record record = record_of((Rules){4, 3, 3}, "b2 c2 b1 b3 a1 c1 c3");
    judge(&record);
    assert_false(verdicts_lost_from_start(&verdicts));

    record.count = 0;
    Random dice = {1};
    for (Board board = board_of(&record, 0); !board.over; board = board_of(&record, record.count))
        record_add(&record, level_move(test_engine(NO_TIME_LIMIT), &board,
                                       board.turn == MARK_X ? LEVEL_MASTER : LEVEL_RANDOM, &dice));
    judge(&record);
    assert_true(verdicts_lost_from_start(&verdicts));
    assert_string_equal(summary(), "With best play, the first player wins on this board");

    record = record_of(STANDARD_RULES, "b1 a3 a2 b2");
    record.set_up = true;
    record.first = MARK_O;
    memcpy(record.start, parsed("x.x/.../..o", 3, false).marks, MAX_SQUARES);
    judge(&record);
    assert_string_equal(summary(), "X was winning from the start");
}

// Answers the next inquiry, which must be about the board after this many of the game's moves and
// then `further`.
static void answer_with_lead(int count, const char *further, const char *best, Outlook outlook,
                             int lead) {
    Board expected = board_of(&verdicts.record, count), asked = job_for_verdicts(&verdicts).board;
    place_all(&expected, further);
    assert_int_equal(board_hash(&asked), board_hash(&expected));
    Advice advice = {.best = square_named(&GOMOKU, best), .lead = lead * WORTH_UNIT};
    advice.values[advice.best].outlook = (uint8_t)outlook;
    verdicts_accept(&verdicts, &advice);
}

static void answer(int count, const char *further, const char *best, Outlook outlook) {
    answer_with_lead(count, further, best, outlook, 0);
}

TEST(a_better_move_that_loses_too_sends_the_review_further_back) {
    Record record = record_of(GOMOKU, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    verdicts_begin(&verdicts, &record, 0);
    // The opponent's answer refutes the better move.
    answer(7, "", "l8", DRAWS);
    answer(7, "", "l8", DRAWS);
    answer(7, "l8", "g8", WINS);
    // The better move is seen to be lost one move later.
    answer(5, "", "k8", DRAWS);
    answer(5, "", "k8", DRAWS);
    answer(5, "k8", "i9", DRAWS);
    answer(5, "k8 i9", "j10", LOSES);
    // The coach would have played the same.
    answer(3, "", "a3", DRAWS);
    answer(3, "", "a3", DRAWS);
    // The better move is the full search's, and is not told until it has held.
    answer(1, "", "g7", DRAWS);
    answer(1, "", "h9", DRAWS);
    answer(1, "h9", "i9", DRAWS);
    assert_int_equal(verdicts_deciding_move(&verdicts), -1);
    answer(1, "h9 i9", "j10", DRAWS);
    assert_int_equal(verdicts_deciding_move(&verdicts), 1);
    assert_int_equal(verdicts.of[1].square, square_named(&GOMOKU, "h9"));
    assert_false(verdicts_are_proven(&verdicts));
}

TEST(a_better_move_must_not_leave_a_decisive_lead) {
    Record record = record_of(GOMOKU, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    verdicts_begin(&verdicts, &record, 0);
    // The lead shows before the better move, after it, or after the reply.
    answer(7, "", "l8", DRAWS);
    answer_with_lead(7, "", "l8", DRAWS, -2);
    answer(5, "", "k8", DRAWS);
    answer(5, "", "k8", DRAWS);
    answer_with_lead(5, "k8", "i9", DRAWS, 2);
    answer(3, "", "j8", DRAWS);
    answer(3, "", "j8", DRAWS);
    answer(3, "j8", "i9", DRAWS);
    answer_with_lead(3, "j8 i9", "j10", DRAWS, -2);

    // The first player's usual lead is not decisive, but then the move must be clearly worse.
    answer(1, "", "h9", DRAWS);
    answer_with_lead(1, "", "h9", DRAWS, -1);
    answer_with_lead(1, "h9", "i9", DRAWS, 1);
    answer_with_lead(1, "h9 i9", "j10", DRAWS, -1);
    Verdicts tried = verdicts;
    answer_with_lead(2, "", "i8", DRAWS, 2);
    assert_int_equal(verdicts_deciding_move(&verdicts), 1);
    verdicts = tried;
    answer_with_lead(2, "", "i8", DRAWS, 1);
    assert_string_equal(summary(), "X was probably winning from the start");
}

TEST(a_blunder_is_named_even_where_the_game_was_probably_lost) {
    Record record = record_of(GOMOKU, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    verdicts_begin(&verdicts, &record, 0);
    answer(7, "", "l8", DRAWS);
    answer_with_lead(7, "", "l8", DRAWS, -2);
    assert_false(verdicts_is_mistake(&verdicts, 7));
    Text text = TEXT_OVER(sentence);
    write_verdict(&text, &(Game){.record = record}, &verdicts, 7);
    assert_string_equal(sentence,
                        "O played a7, which loses; l8 is a better try, but probably loses too");
}

// d8 is the first move that a hint sees to lose, but Rapfi finds that f5, the best there, loses
// too.
TEST(a_review_goes_back_past_a_loss_too_long_to_see) {
    Record record = record_of(GOMOKU, LOST_GOMOKU);
    judge(&record);
    assert_int_equal(verdicts_deciding_move(&verdicts), 1);
    assert_int_equal(verdicts_count_mistakes(&verdicts), 1);
}

TEST(the_better_move_is_the_one_that_a_hint_suggests) {
    Record record = record_of(GOMOKU, LOST_GOMOKU);
    judge(&record);
    assert_true(verdicts_count_mistakes(&verdicts) > 0);
    for (int index = 0; index < record.count; index++) {
        if (!verdicts_is_mistake(&verdicts, index))
            continue;
        Board board = board_of(&record, index);
        assert_int_equal(answer_to(job_for_advice(&board), test_engine(0)).advice.best,
                         verdicts.of[index].square);
    }
}

TEST(each_step_of_effort_is_four_times_the_work) {
    Record record = record_of(GOMOKU, "h8 h9");
    for (int effort = 0, work_ms = HINT_WORK_MS; effort <= MAX_EFFORT; effort++, work_ms *= 4) {
        verdicts_begin(&verdicts, &record, effort);
        assert_int_equal(job_for_verdicts(&verdicts).work_ms, work_ms);
    }
}

// The nodes that a short hint takes.
static uint64_t nodes_of_hint(Engine *engine, Clock clock, int time_ms) {
    Record record = record_of(GOMOKU, LOST_GOMOKU);
    Board board = board_of(&record, 4);
    Job job = job_for_advice(&board);
    job.work_ms = 30;
    job.time_ms = time_ms;
    Answer answer;
    engine->budget.nodes = 0;
    job_run(&job, engine, clock, &answer);
    assert_true(board_can_place(&board, answer.advice.best));
    return engine->budget.nodes;
}

TEST(only_the_safety_limit_changes_counted_work) {
    Engine *engine = test_engine(NO_TIME_LIMIT);
    Clock ticking = engine->budget.clock;
    uint64_t nodes = nodes_of_hint(engine, (Clock){0}, 1000);
    assert_int_equal(nodes_of_hint(engine, ticking, 1000), nodes);
    assert_true(nodes_of_hint(engine, ticking, 60) < nodes);

    Engine larger;
    size_t bytes = 2 * (size_t)ENGINE_USUAL_BYTES;
    void *memory = malloc(bytes);
    engine_init(&larger, memset(memory, 0xAB, bytes), bytes);
    assert_int_equal(nodes_of_hint(&larger, (Clock){0}, 1000), nodes);
    free(memory);
}

// What a hint with so much work says of its move, and the work that it took.
static Value hinted(const char *moves, int work_ms, uint64_t *work) {
    Record record = record_of(GOMOKU, moves);
    Board board = board_of(&record, record.count);
    Job job = job_for_advice(&board);
    job.work_ms = work_ms;
    Engine *engine = test_engine(0);
    Answer answer;
    job_run(&job, engine, (Clock){0}, &answer);
    *work = engine->budget.work;
    return answer.advice.values[answer.advice.best];
}

TEST(a_hint_works_on_only_where_a_win_is_likely) {
    enum { WORK_MS = 10, MOST_WORK = (WORK_MS + 1) * MS_OF_WORK };
    uint64_t work;
    Value seen = hinted("g6 k6 j6 l6 m6 k7 k5 l7 l4 i7 j7", WORK_MS, &work);
    assert_true(seen.outlook == WINS && seen.proven && work > MOST_WORK);
    assert_int_equal(hinted("h8 h9 i9", WORK_MS, &work).outlook, DRAWS);
    assert_true(work <= MOST_WORK);
}

TEST(a_hint_proves_a_win_that_shows_only_as_a_lead) {
    uint64_t work;
    Value value = hinted("d4 f8 e8 e4 c10 f7 f5 e6 d5 e5 e7 d6 f10 e9 c7 d10 c11 c9 d9 e11 f12 f11 "
                         "h11 i10 b11 a12 h6 i9 i8 j10 k10",
                         150, &work);
    assert_true(value.outlook == WINS && value.proven);
}

TEST(a_continuation_is_a_job) {
    Record record = record_of(STANDARD_RULES, "a1");
    Board board = board_of(&record, 1);
    Continuation line = answer_to(job_for_continuation(&board, 8), test_engine(0)).continuation;
    assert_true(line.proven && line.winner == MARK_X);
    assert_int_equal(line.moves[0], 8);
    assert_int_equal(line.count, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_not_over_is_judged_too),
        cmocka_unit_test(a_game_lost_from_the_start_is_called_so),
        cmocka_unit_test(a_better_move_that_loses_too_sends_the_review_further_back),
        cmocka_unit_test(a_better_move_must_not_leave_a_decisive_lead),
        cmocka_unit_test(a_blunder_is_named_even_where_the_game_was_probably_lost),
        cmocka_unit_test(a_review_goes_back_past_a_loss_too_long_to_see),
        cmocka_unit_test(the_better_move_is_the_one_that_a_hint_suggests),
        cmocka_unit_test(each_step_of_effort_is_four_times_the_work),
        cmocka_unit_test(only_the_safety_limit_changes_counted_work),
        cmocka_unit_test(a_hint_works_on_only_where_a_win_is_likely),
        cmocka_unit_test(a_hint_proves_a_win_that_shows_only_as_a_lead),
        cmocka_unit_test(a_continuation_is_a_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
