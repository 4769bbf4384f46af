// Work that the app wants from the engine. A job and its answer are plain bytes with no
// pointers, so that a host can copy them to another thread and back.
#ifndef TTT_APP_JOB_H
#define TTT_APP_JOB_H

#include "coach/verdicts.h"
#include "search/levels.h"

typedef enum { NO_JOB, JOB_MOVE, JOB_ADVICE, JOB_ALTERNATIVE } JobKind;

typedef struct {
    int ticket;
    JobKind kind;
    Board board;
    int time_ms;
    Level level;   // JOB_MOVE
    uint32_t seed; // JOB_MOVE
    int played;    // JOB_ALTERNATIVE: the move to find the best alternative to
} Job;

typedef struct {
    int ticket;
    Advice advice; // of JOB_MOVE, only `best` is set
} Answer;

// Makes it the job that answers a review's inquiry.
void job_from_inquiry(Job *job, Inquiry inquiry);

// How much memory the engine should have for this job.
size_t job_memory(const Job *job);

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer);

#endif
