// Work that the app wants from the engine. A job and its answer point to nothing but constants,
// so that a host can copy them to another thread, or another copy of the module, and back.
#ifndef TTT_APP_JOB_H
#define TTT_APP_JOB_H

#include "coach/verdicts.h"
#include "search/continuation.h"
#include "search/levels.h"

typedef enum { NO_JOB, JOB_MOVE, JOB_ADVICE, JOB_ALTERNATIVE, JOB_CONTINUATION } JobKind;

typedef struct {
    int ticket;
    JobKind kind;
    Board board;
    // A move thinks for `time_ms`. Other jobs do `work_ms` of counted work, so that their answers
    // are always the same, and the time is only a safety limit. A host may lower it.
    int time_ms, work_ms;
    Level level;   // JOB_MOVE
    uint32_t seed; // JOB_MOVE
    int first;     // JOB_CONTINUATION
} Job;

typedef struct {
    int ticket;
    Advice advice; // of JOB_MOVE, only `best` is set
    Continuation continuation;
} Answer;

// The caller sets the ticket.
Job job_for_move(const Board *board, Level level, uint32_t seed);
Job job_for_advice(const Board *board);
Job job_for_verdicts(const Verdicts *verdicts); // while moves are unjudged
Job job_for_continuation(const Board *board, int first);

// How much memory the engine should have for this job.
size_t job_memory(const Job *job);

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer);

#endif
