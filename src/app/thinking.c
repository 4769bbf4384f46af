#include "app/thinking.h"

#include "play/review.h"

enum { SEEDS = 1 << 30 };

static JobKind wanted_job(const App *app, const Play *play, const Thinking *thinking) {
    if (review_is_judging(play))
        return JOB_ALTERNATIVE;
    if (play->phase == COMPUTER_TO_MOVE)
        return play_computer_deadline(play) == NO_DEADLINE ? JOB_MOVE : NO_JOB;
    bool advisable =
        play->phase == PERSON_TO_MOVE || (play->phase == REVIEWING && !play->board.over);
    bool asked = thinking->hint_wanted ||
                 *store_tab_setting(&app->store, play->tab->name, TAB_SETTING_SHOWS_VALUES);
    return advisable && asked && !thinking->advised ? JOB_ADVICE : NO_JOB;
}

void thinking_plan(App *app, int tab) {
    const Play *play = &app->plays[tab];
    Thinking *thinking = &app->thinking[tab];
    if (thinking->board_number != play->board_number) {
        thinking->board_number = play->board_number;
        thinking->hint_wanted = thinking->advised = false;
        thinking->advice = (Advice){.best = NO_SQUARE};
    }
    // Stepping through a review changes the board, but not the move that is being judged.
    JobKind job = wanted_job(app, play, thinking);
    int subject = job == JOB_ALTERNATIVE ? play->review.number : play->board_number;
    if (job == thinking->job && subject == thinking->subject)
        return;
    thinking->job = job;
    thinking->subject = subject;
    thinking->ticket = job == NO_JOB ? NO_TICKET : ++app->tickets;
    if (job == JOB_MOVE)
        thinking->seed = (uint32_t)chance_below(app->chance, SEEDS);
}

// The tab that is shown goes first.
static int busy_tab(const App *app) {
    int tab = app->shown;
    for (int i = 0; i < app->tabs.count && app->thinking[tab].job == NO_JOB; i++)
        tab = i;
    return tab;
}

int thinking_ticket(const App *app) {
    return app->thinking[busy_tab(app)].ticket;
}

bool thinking_job(const App *app, Job *job) {
    const Play *play = &app->plays[busy_tab(app)];
    const Thinking *thinking = &app->thinking[busy_tab(app)];
    if (thinking->job == JOB_MOVE)
        *job = job_for_move(&play->board, play->game.seats[play->board.turn].level, thinking->seed);
    else if (thinking->job == JOB_ALTERNATIVE)
        *job = job_for_verdicts(&play->review.verdicts);
    else if (thinking->job == JOB_ADVICE)
        *job = job_for_advice(&play->board);
    else
        *job = (Job){.kind = NO_JOB};
    job->ticket = thinking->ticket;
    return job->kind != NO_JOB;
}

static void take_answer(Play *play, Thinking *thinking, const Advice *advice) {
    if (thinking->job == JOB_ALTERNATIVE) {
        review_accept(play, advice);
    } else if (thinking->job == JOB_MOVE) {
        play->computer_move = advice->best;
    } else {
        thinking->advice = *advice;
        thinking->advised = true;
        if (thinking->hint_wanted)
            play_report(play, HINT_GIVEN);
    }
    thinking->job = NO_JOB;
    thinking->ticket = NO_TICKET;
}

void thinking_accept(App *app, const Answer *answer) {
    for (int i = 0; i < app->tabs.count; i++)
        if (answer->ticket != NO_TICKET && answer->ticket == app->thinking[i].ticket)
            take_answer(&app->plays[i], &app->thinking[i], &answer->advice);
    app_settle(app);
}

// Advice that was interrupted is asked for again.
static void renew_interest(Thinking *thinking) {
    thinking->advised = thinking->advice.best != NO_SQUARE;
}

void thinking_ask_hint(App *app) {
    Thinking *thinking = &app->thinking[app->shown];
    Play *play = &app->plays[app->shown];
    thinking->hint_wanted = true;
    play->aimed = NO_SQUARE;
    renew_interest(thinking);
    if (thinking->advised)
        play_report(play, HINT_GIVEN);
}

void thinking_show_values(App *app, bool show) {
    app_set(app, TAB_SETTING_SHOWS_VALUES, show ? SETTING_ON : "");
    renew_interest(&app->thinking[app->shown]);
}

bool thinking_is_analysing(const App *app) {
    return shown_thinking(app)->job == JOB_ADVICE || shown_thinking(app)->job == JOB_ALTERNATIVE;
}

void thinking_stop(App *app) {
    app->plays[app->shown].review.stopped = true;
    app->thinking[app->shown].advised = true;
    app->thinking[app->shown].hint_wanted = false;
}

int thinking_suggested_square(const App *app) {
    if (shown_play(app)->phase == REVIEWING)
        return review_better_square(shown_play(app));
    return shown_thinking(app)->hint_wanted ? shown_thinking(app)->advice.best : NO_SQUARE;
}
