// What the tabs ask of the engine: the computer's move, hints and move values, and reviews. The
// host runs the one job that is wanted, and hands back its answer.
#ifndef TTT_APP_THINKING_H
#define TTT_APP_THINKING_H

#include "app/app.h"

enum { NO_TICKET = 0 };

// Works out which job the tab wants now. A different job gets a new ticket.
void thinking_plan(App *app, int tab);

// The ticket of the job that is wanted most, or NO_TICKET; and that job, if there is one.
int thinking_ticket(const App *app);
bool thinking_job(const App *app, Job *job);

// Drops an answer whose ticket is no longer wanted.
void thinking_accept(App *app, const Answer *answer);

// These are about the tab that is shown.
static inline const Thinking *shown_thinking(const App *app) {
    return &app->thinking[app->shown];
}

void thinking_ask_hint(App *app);
// Whether a hint was asked for and has come.
bool thinking_has_hint(const App *app);

// "Show why" explains a hint or a reviewed move whose result is proven.
bool thinking_can_show_why(const App *app);
void thinking_show_why(App *app);

void thinking_show_values(App *app, bool show);

// Whether advice or a review's judging is under way. Stopping it keeps what is known so far.
bool thinking_is_analysing(const App *app);
void thinking_stop(App *app);

// The square that a hint or the review points to, or NO_SQUARE.
int thinking_suggested_square(const App *app);

#endif
