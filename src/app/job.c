#include "app/job.h"

// Boards this small are solved in the least memory.
enum { SMALL_BOARD_SQUARES = 12 };

size_t job_memory(const Job *job) {
    return rules_squares(&job->board.rules) <= SMALL_BOARD_SQUARES ? ENGINE_MIN_BYTES
                                                                   : ENGINE_USUAL_BYTES;
}

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer) {
    *answer = (Answer){.ticket = job->ticket};
    uint64_t nodes = engine->budget.nodes;
    engine->budget = budget_of(clock, job->time_ms);
    engine->budget.nodes = nodes;
    Random random = {scramble(job->seed)};
    if (job->kind == JOB_MOVE)
        answer->advice.best = level_move(engine, &job->board, job->level, &random);
    else if (job->kind == JOB_ADVICE)
        advise(engine, &job->board, &answer->advice);
    else
        advise_alternative(engine, &job->board, job->played, &answer->advice);
}

void job_from_inquiry(Job *job, Inquiry inquiry) {
    job->kind = JOB_ALTERNATIVE;
    job->board = inquiry.board;
    job->played = inquiry.played;
    job->time_ms = inquiry.time_ms;
}
