// The host runs the one job that is wanted most, and hands back its answer.
#ifndef TTT_APP_JOBS_THINKING_H
#define TTT_APP_JOBS_THINKING_H

#include "app/app.h"

// That job's ticket, or NO_TICKET; and the job itself, if there is one.
int thinking_ticket(const App *app);
bool thinking_job(const App *app, Job *job);

// Drops an answer whose ticket is no longer wanted.
void thinking_accept(App *app, const Answer *answer);

#endif
