#include "app/jobs/thinking.h"

// The tab that is shown goes first.
static const Job *most_wanted(const App *app) {
    const Job *job = &shown_play(app)->job;
    for (int i = 0; i < app->parts->tab_count && job->kind == NO_JOB; i++)
        job = &app->plays[i].job;
    return job;
}

int thinking_ticket(const App *app) {
    return most_wanted(app)->ticket;
}

bool thinking_job(const App *app, Job *job) {
    *job = *most_wanted(app);
    return job->kind != NO_JOB;
}

void thinking_accept(App *app, const Answer *answer) {
    FOR_EACH_PLAY(play, app) {
        if (answer->ticket == NO_TICKET || answer->ticket != play->job.ticket)
            continue;
        play->job = WANTS_NO_JOB;
        top_activity(play)->take_answer(play, answer);
    }
    app_settle(app);
}
