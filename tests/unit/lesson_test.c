// A review's lesson, and the forced lines that Show why plays out.
#include "app/jobs/job.h"
#include "app/jobs/thinking.h"
#include "coach/short_wins.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "scripted.h"
#include "search/resistance.h"
#include "support/window.h"
#include "view/activity.h"
#include "view/teaching.h"

static const char IGNORED_THREE[] = "ttt1-15x15-5-o-h8-h7-i8-i7-j8-g6-k8-g8-l8";

static char words[1000];

static Record record_from(const char *text) {
    Record record;
    assert_true(record_parse(text, &record, &(Message){0}));
    return record;
}

static Lesson lesson_of(const Record *record) {
    Job job = job_for_lesson(record);
    Answer answer;
    job_run(&job, test_engine(0), (Clock){0}, &answer);
    return answer.lesson;
}

static void assert_ends_in_win(Board board, const Continuation *line, Mark winner) {
    assert_true(line->proven);
    for (int i = 0; i < line->count; i++)
        assert_true(board_place(&board, line->moves[i]));
    assert_int_equal(board.winner, winner);
}

// What holds of every lesson of a finished game.
static void assert_sound(const Record *record, const Lesson *lesson) {
    assert_non_null(lesson->idea);
    Board board, end;
    record_board(record, lesson->index, &board);
    record_board(record, record->count, &end);
    int played = record->moves[lesson->index];
    assert_int_equal(board.turn, other_mark(end.winner));
    assert_true(board_can_place(&board, lesson->better) && lesson->better != played);
    assert_true(lesson->drawn.line_count > 0);
    assert_ends_in_win(board, &lesson->line,
                       lesson_is_missed_win(lesson) ? board.turn : end.winner);
    if (!lesson_is_missed_win(lesson) || lesson->sequel.proven)
        assert_ends_in_win(board_after(&board, played), &lesson->sequel, lesson->sequel.winner);
}

static void assert_lesson(const char *game, int move, const char *idea, const char *said) {
    Record record = record_from(game);
    Lesson lesson = lesson_of(&record);
    assert_sound(&record, &lesson);
    static Verdicts unjudged;
    verdicts_begin(&unjudged, &record, 0);
    Text text = TEXT_OVER(words);
    write_game_lesson(&text, &(Game){.record = record}, &lesson, &unjudged);
    assert_string_equal(words, said);
    assert_int_equal(lesson.index + 1, move);
    assert_string_equal(lesson.idea->name, idea);
}

TEST(the_lesson_names_the_threat_that_was_overlooked) {
    assert_lesson(IGNORED_THREE, 6, "stop-three",
                  "g6 does not block O's open three. k8 stops that.");
    assert_lesson("ttt1-3x3-3-x-a1-b2-b1-a3-c1", 4, "block",
                  "a3 leaves X's row open. c1 stops that.");
    assert_lesson(
        "ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2", 2, "fork",
        "c3 lets X force a win, with two threats at a3. The attack begins with c1. b2 stops that.");
    assert_lesson(
        "ttt1-3x3-3-vanishing-x-b1-c1-c2-a1-a3-b3-b2-a2-c1", 6, "freed-square",
        "b3 lets X force a win, with a threat at b2 that cannot be blocked. b2 stops that.");
}

TEST(the_lesson_names_the_win_that_was_missed) {
    assert_lesson("ttt1-3x3-3-o-a1-a2-b1-b2-c3-c2", 5, "win",
                  "c3 misses a win. c1 wins in 1 move.");
}

TEST(an_ultimate_lesson_says_where_the_move_sent_the_opponent) {
    assert_lesson("ttt1-9x9-3-ultimate-x-a9-a7-a3-b7-e3-d8-a4-c1-g3-c7-i1-h2-d5-b4-d2-b5-d4-b1-e1-"
                  "e2-d6-b6-f7-i2-g5-a1",
                  25, "free-choice",
                  "g5 gives O a free choice of board. That gives O the top left board, and the "
                  "game. i5 stops that.");
}

TEST(a_loser_who_always_defended_best_gets_a_long_line) {
    Record record =
        record_from("ttt1-15x15-5-x-h8-f8-i8-g8-h9-h7-j7-g10-i6-g9-g7-h10-e7-g11-g12-f10-"
                    "e10-i11-j12-f11-h11-f9-f12-f7");
    Lesson lesson = lesson_of(&record);
    assert_sound(&record, &lesson);
    assert_int_equal(lesson.remedy, BETTER_LOOKS_SO);
}

TEST(a_game_without_a_loser_has_no_lesson) {
    const char *const games[] = {"ttt1-3x3-3-x", "ttt1-3x3-3-x-b2-a1",
                                 "ttt1-3x3-3-x-b2-a1-c1-a3-a2-c2-b1-b3-c3"};
    for (int i = 0; i < 3; i++) {
        Record record = record_from(games[i]);
        assert_null(lesson_of(&record).idea);
    }
}

// On the small boards, the solver checks what is said of the better move.
TEST(every_seeded_loss_has_a_sound_lesson) {
    const struct {
        Rules rules;
        int games;
    } kinds[] = {{{3, 3, 3}, 40},
                 {{3, 3, 3, .variant = &VANISHING}, 3},
                 {{15, 15, 5}, 4},
                 {{9, 9, 3, .variant = &ULTIMATE}, 3}};
    for (int kind = 0; kind < 4; kind++)
        for (int seed = 0, losses = 0; losses < kinds[kind].games; seed++) {
            Random random = {scramble((uint64_t)seed)};
            Record record = {.rules = kinds[kind].rules};
            Board board;
            for (record_board(&record, 0, &board); !board.over;
                 record_board(&record, record.count, &board))
                record_add(&record,
                           SCRIPTED[(seed + record.count) % 2 ? 0 : 2].move(&board, &random));
            if (board.winner == NO_MARK)
                continue;
            losses++;
            Lesson lesson = lesson_of(&record);
            assert_sound(&record, &lesson);
            record_board(&record, lesson.index, &board);
            if (is_large(&board))
                continue;
            Mark winner = solve_move(test_engine(NO_TIME_LIMIT), &board, lesson.better).winner;
            assert_true(winner == board.turn || lesson.remedy != BETTER_WINS);
            assert_int_equal(winner == other_mark(board.turn), lesson.remedy == BETTER_DELAYS);
        }
}

static const char *steps_of(Board board, const Continuation *line) {
    Text text = TEXT_OVER(words);
    for (int i = 0; i < line->count; board_place(&board, line->moves[i++]))
        write_step(&text, &board, line->moves[i], line->winner, i + 1);
    return words;
}

TEST(the_loser_of_a_forced_line_blocks_something) {
    Record record = record_from("ttt1-15x15-5-x-h8-g7-i8-h7-j9-g9-j10-k11");
    Board board;
    record_board(&record, record.count, &board);
    Continuation shown, puzzle;
    find_continuation(test_engine(NO_TIME_LIMIT), &board, NO_SQUARE, &shown);
    assert_string_equal(steps_of(board, &shown), "1: X plays j8, and makes two threats. "
                                                 "2: O plays k8, and blocks an open three. "
                                                 "3: X plays j11, and makes two threats. "
                                                 "4: O must block at j7. "
                                                 "5: X plays j12, and completes a line.");
    assert_true(play_out(test_engine(NO_TIME_LIMIT), &board, MARK_X, 3, &puzzle));
    assert_contains(steps_of(board, &puzzle), "2: O plays k8, and blocks an open three.");
}

static const Play *review_of(Window *window, const char *game) {
    act(window, "open-pasted", game);
    act(window, "review", "");
    return shown_play(&window->app);
}

static const char *said_by(const Play *play) {
    Text text = TEXT_OVER(words);
    write_lesson(&text, play);
    return words;
}

TEST(a_review_opens_on_its_lesson_after_one_job) {
    Window *window = first_visit();
    const Play *play = review_of(window, IGNORED_THREE);
    assert_null(app_applicable_action(&window->app, "try-again"));
    assert_non_null(app_applicable_action(&window->app, "stop-analysis"));
    Answer answer;
    job_run(&play->job, test_engine(0), (Clock){0}, &answer);
    thinking_accept(&window->app, &answer);
    assert_int_equal(play->record.count, 6);
    assert_ptr_equal(look_of(play).idea, idea_named("stop-three"));
    assert_int_equal(look_of(play).suggested, answer.lesson.better);
    act(window, "show-why", "");
    assert_string_equal(top_activity(play)->name, "why");
    act(window, "go-back", "");
    act(window, "review-later", "");
    assert_null(look_of(play).idea);
}

TEST(a_lesson_says_second_that_the_game_was_lost_before) {
    Window *window = first_visit();
    const Play *play = review_of(window, "ttt1-4x4-3-x-a1-d4-b2-a4-b1-c3-c1");
    finish_jobs(window);
    assert_contains(said_by(play), "only holds out longer. X was winning from the start.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lesson_names_the_threat_that_was_overlooked),
        cmocka_unit_test(the_lesson_names_the_win_that_was_missed),
        cmocka_unit_test(an_ultimate_lesson_says_where_the_move_sent_the_opponent),
        cmocka_unit_test(a_loser_who_always_defended_best_gets_a_long_line),
        cmocka_unit_test(a_game_without_a_loser_has_no_lesson),
        cmocka_unit_test(every_seeded_loss_has_a_sound_lesson),
        cmocka_unit_test(the_loser_of_a_forced_line_blocks_something),
        cmocka_unit_test(a_review_opens_on_its_lesson_after_one_job),
        cmocka_unit_test(a_lesson_says_second_that_the_game_was_lost_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
