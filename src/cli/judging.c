#include "cli/judging.h"

#include <limits.h>

#include "app/jobs/job.h"
#include "system/clock.h"

// Most moves are cleared at a glance, or need no search at all.
enum { USUAL_WORK_MS_PER_MOVE = HINT_WORK_MS / 8 };

// Shares the time left between this job and the unjudged moves, in proportion to their work.
static void fit_to_time(Job *job, int unjudged, double left_ms) {
    double part = (double)job->work_ms / (job->work_ms + unjudged * USUAL_WORK_MS_PER_MOVE);
    job->time_ms = job->work_ms = left_ms > 0 ? (int)(left_ms * part) : 0;
}

void judge(Workspace *workspace, const Record *record, int time_ms, Lesson *lesson,
           Verdicts *verdicts) {
    verdicts_begin(verdicts, record, 0);
    Engine *engine = workspace_begin(workspace, NO_TIME_LIMIT);
    Job job = job_for_lesson(record);
    Answer answer;
    job_run(&job, engine, engine->budget.clock, &answer);
    *lesson = answer.lesson;
    char activity[48];
    workspace->activity = activity;
    while (verdicts->unjudged > 0) {
        Text text = TEXT_OVER(activity);
        text_format(&text, "Judged %d of %d moves", record->count - verdicts->unjudged,
                    record->count);
        job = job_for_verdicts(verdicts);
        // The job's own safety limit would let a slow machine change the answer.
        if (time_ms == BY_WORK)
            job.time_ms = INT_MAX;
        else
            fit_to_time(&job, verdicts->unjudged, workspace->began_ms + time_ms - system_now_ms());
        job_run(&job, engine, engine->budget.clock, &answer);
        verdicts_accept(verdicts, &answer.advice);
    }
    workspace_end(workspace);
}
