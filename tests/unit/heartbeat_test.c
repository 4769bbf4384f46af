// The page takes a worker that does not read its clock for one that has been ended.
#include "app/jobs/job.h"
#include "support/check.h"

// Every reading but the first says that all time has run out.
static double count_readings(void *readings) {
    return (*(int *)readings)++ ? NO_TIME_LIMIT : 0;
}

TEST(a_puzzle_job_keeps_reading_the_clock_and_is_not_stopped_by_it) {
    Job job = {JOB_MAKE_PUZZLE, .order = {.grade = 4, .seed = 1}};
    Answer timed, untimed;
    int readings = 0;
    job_run(&job, test_engine(1), (Clock){count_readings, &readings}, &timed);
    job_run(&job, test_engine(1), (Clock){0}, &untimed);
    assert_true(readings > 10);
    assert_true(timed.puzzle.wins_in > 0);
    assert_int_equal(timed.puzzle.record.count, untimed.puzzle.record.count);
    assert_true(
        records_agree(&timed.puzzle.record, &untimed.puzzle.record, timed.puzzle.record.count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_job_keeps_reading_the_clock_and_is_not_stopped_by_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
