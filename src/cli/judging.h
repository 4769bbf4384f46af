// Runs a review's searches, one after another.
#ifndef TTT_CLI_JUDGING_H
#define TTT_CLI_JUDGING_H

#include "cli/workspace.h"
#include "coach/lesson.h"

// In place of a time: the page's amount of work, which gives the same verdicts on every run.
enum { BY_WORK = -1 };

// The lesson takes its own small amount of work, whatever the time.
void judge(Workspace *workspace, const Record *record, int time_ms, Lesson *lesson,
           Verdicts *verdicts);

#endif
