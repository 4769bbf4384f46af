#include "app/jobs/job.h"

#include "base/numbers.h"
#include "coach/defence.h"
#include "coach/values.h"
#include "search/methods.h"

// Boards this small are solved in the least memory.
enum { SMALL_BOARD_SQUARES = 12 };

// The time allowed for each millisecond of work. A host that allows less than the least gets less
// work, since a whole shallow search is worth more than the start of a deep one.
enum { USUAL_TIME_PER_WORK = 20, LEAST_TIME_PER_WORK = 2 };

static Job counted_job(JobKind kind, const Board *board, int work_ms) {
    return (Job){.kind = kind,
                 .board = *board,
                 .time_ms = work_ms * USUAL_TIME_PER_WORK,
                 .work_ms = work_ms};
}

Job job_for_move(const Board *board, Level level) {
    return (Job){JOB_MOVE, .time_ms = USUAL_MOVE_MS, .board = *board, .move.level = level};
}

Job job_for_advice(const Board *board) {
    return counted_job(JOB_ADVICE, board, HINT_WORK_MS);
}

Job job_for_values(const Board *board) {
    return counted_job(JOB_VALUES, board, HINT_WORK_MS);
}

Job job_for_verdicts(const Verdicts *verdicts) {
    Inquiry inquiry = verdicts_next_inquiry(verdicts);
    return counted_job(JOB_VERDICT, &inquiry.board, inquiry.work_ms);
}

Job job_for_lesson(const Record *record) {
    return (Job){JOB_LESSON, .game.record = *record};
}

Job job_for_continuation(const Board *board, int first) {
    Job job = counted_job(JOB_CONTINUATION, board, HINT_WORK_MS);
    job.first = first;
    return job;
}

static void run_move(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    engine->budget = budget_of(clock, job->time_ms);
    Random random = {scramble(job->move.seed)};
    answer->move = level_move(engine, &job->board, job->move.level, &random);
}

static void run_counted(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    uint64_t nodes = engine->budget.nodes;
    int work_ms = lesser(job->work_ms, job->time_ms / LEAST_TIME_PER_WORK);
    engine->budget = budget_of_work(work_ms, clock, job->time_ms);
    engine->budget.nodes = nodes;
    if (job->kind == JOB_CONTINUATION)
        find_continuation(engine, &job->board, job->first, &answer->continuation);
    else if (job->kind == JOB_VALUES)
        prove_values(engine, &job->board, answer->values);
    else
        advise(engine, &job->board, work_ms * PROVING_SHARES, &answer->advice);
}

static bool sets_own_work(const Job *job) {
    return job->kind == JOB_JUDGE_MOVE || job->kind == JOB_MAKE_PUZZLE ||
           job->kind == JOB_READ_PUZZLE || job->kind == JOB_FIND_MISS || job->kind == JOB_LESSON;
}

// Time does not limit these. They read the clock all the same: a host takes that as a sign of life.
static void run_own_work(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    engine->budget.clock = clock;
    const Record *record = &job->game.record;
    bool found = true;
    if (job->kind == JOB_JUDGE_MOVE && job->judged.defends)
        defence_judge(engine, &job->board, job->judged.square, &answer->reply);
    else if (job->kind == JOB_JUDGE_MOVE)
        puzzle_judge(engine, &job->board, job->judged.square, job->judged.moves_left,
                     &answer->reply);
    else if (job->kind == JOB_LESSON)
        find_lesson(engine, record, &answer->lesson);
    else if (job->kind == JOB_MAKE_PUZZLE)
        make_puzzle(engine, job->order, &answer->puzzle);
    else if (job->kind == JOB_READ_PUZZLE)
        found = puzzle_at(engine, record, &answer->puzzle);
    else
        found = puzzle_from_missed_win(engine, record, record->count, job->game.played_here,
                                       &answer->puzzle);
    if (!found)
        answer->puzzle.wins_in = 0;
}

size_t job_memory(const Job *job) {
    if (sets_own_work(job))
        return PUZZLE_ENGINE_BYTES;
    if (job->kind == JOB_MOVE && job->move.level != LEVEL_MASTER)
        return ENGINE_MIN_BYTES;
    return rules_squares(&job->board.rules) <= SMALL_BOARD_SQUARES ? ENGINE_MIN_BYTES
                                                                   : ENGINE_USUAL_BYTES;
}

// Neither earlier searches nor spare memory may change the answer, so the engine starts afresh
// with no more than the job's share.
static void run_afresh(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    engine_restart(engine, job_memory(job));
    if (sets_own_work(job))
        run_own_work(job, engine, clock, answer);
    else
        run_counted(job, engine, clock, answer);
    engine_restart(engine, SIZE_MAX);
}

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    __builtin_memset(answer, 0, sizeof *answer);
    answer->kind = job->kind;
    answer->ticket = job->ticket;
    if (job->kind == JOB_MOVE)
        run_move(job, engine, clock, answer);
    else if (!sets_own_work(job) && methods_for(&job->board)->keeps_analysis)
        run_counted(job, engine, clock, answer);
    else
        run_afresh(job, engine, clock, answer);
}
