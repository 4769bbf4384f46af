#include "app/thinking.h"

#include "app/puzzles.h"
#include "play/review.h"

enum { SEEDS = 1 << 30 };

static bool has_hint(const Thinking *thinking) {
    return thinking->hint_wanted && thinking->advice.best != NO_SQUARE;
}

static Doubt doubt_of(const Play *play, const Thinking *thinking) {
    if (play->phase == REVIEWING)
        return review_doubt(play);
    const Advice *advice = &thinking->advice;
    bool has_line = has_hint(thinking) && advice->values[advice->best].proven &&
                    advice->values[advice->best].plies != 1;
    return (Doubt){play->game.played, has_line ? advice->best : NO_SQUARE, false};
}

static JobKind job_for_game(const App *app, const Play *play, const Thinking *thinking) {
    if (thinking->why_wanted && doubt_of(play, thinking).square != NO_SQUARE)
        return JOB_CONTINUATION;
    if (review_is_judging(play))
        return JOB_VERDICT;
    if (play->phase == COMPUTER_TO_MOVE)
        return play_computer_deadline(play) == NO_DEADLINE ? JOB_MOVE : NO_JOB;
    if (side_line_needs_answer(play))
        return JOB_ADVICE;
    Board choice;
    bool asked = thinking->hint_wanted ||
                 *store_tab_setting(&app->store, play->tab->name, TAB_SETTING_SHOWS_VALUES);
    return asked && !thinking->advised && play_board_of_choice(play, &choice) ? JOB_ADVICE : NO_JOB;
}

// `subject` tells one job of a kind from the next.
static JobKind wanted_job(const App *app, int tab, int *subject) {
    const Play *play = &app->plays[tab];
    *subject = 0;
    if (play->tab->sets_puzzles)
        return tab == app->shown ? puzzles_wanted_job(app, subject) : NO_JOB;
    // Stepping through a review changes the board, but not the move that is being judged.
    JobKind job = job_for_game(app, play, &app->thinking[tab]);
    *subject = job == JOB_VERDICT ? play->review.number : play->board_number;
    return job;
}

void thinking_plan(App *app, int tab) {
    const Play *play = &app->plays[tab];
    Thinking *thinking = &app->thinking[tab];
    if (thinking->board_number != play->board_number) {
        thinking->board_number = play->board_number;
        thinking->hint_wanted = thinking->why_wanted = thinking->advised = false;
        thinking->advice = (Advice){.best = NO_SQUARE};
    }
    int subject;
    JobKind job = wanted_job(app, tab, &subject);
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

static Job build_job(const App *app, const Play *play, const Thinking *thinking) {
    Board board;
    play_board_of_choice(play, &board);
    switch (thinking->job) {
    case NO_JOB:
        return (Job){.kind = NO_JOB};
    case JOB_MOVE:
        return job_for_move(&board, play->game.seats[board.turn].level, thinking->seed);
    case JOB_ADVICE:
        return job_for_advice(&board);
    case JOB_VERDICT:
        return job_for_verdicts(&play->review.verdicts);
    case JOB_CONTINUATION:
        return job_for_continuation(&board, doubt_of(play, thinking).square);
    default:
        return puzzles_job(app, thinking->job);
    }
}

bool thinking_job(const App *app, Job *job) {
    int tab = busy_tab(app);
    *job = build_job(app, &app->plays[tab], &app->thinking[tab]);
    job->ticket = app->thinking[tab].ticket;
    return job->kind != NO_JOB;
}

static void take_advice(Play *play, Thinking *thinking, const Advice *advice) {
    if (side_line_needs_answer(play)) {
        side_line_take_answer(play, advice);
        return;
    }
    thinking->advice = *advice;
    thinking->advised = true;
    if (thinking->hint_wanted)
        play_report(play, LESSON_GIVEN);
}

static void take_answer(App *app, Play *play, Thinking *thinking, const Answer *answer) {
    switch (thinking->job) {
    case JOB_MOVE:
        play->computer_move = answer->advice.best;
        break;
    case JOB_ADVICE:
        take_advice(play, thinking, &answer->advice);
        break;
    case JOB_VERDICT:
        review_accept(play, &answer->advice);
        break;
    case JOB_CONTINUATION:
        thinking->why_wanted = false;
        if (answer->continuation.proven)
            side_line_show_why(play, doubt_of(play, thinking), &answer->continuation);
        else
            app_tell(app, SENTENCE("notice.line-too-long"));
        break;
    default:
        puzzles_take_answer(app, thinking->job, answer);
    }
    thinking->job = NO_JOB;
    thinking->ticket = NO_TICKET;
}

void thinking_accept(App *app, const Answer *answer) {
    for (int i = 0; i < app->tabs.count; i++)
        if (answer->ticket != NO_TICKET && answer->ticket == app->thinking[i].ticket)
            take_answer(app, &app->plays[i], &app->thinking[i], answer);
    app_settle(app);
}

// Advice that was interrupted is asked for again.
static void renew_interest(Thinking *thinking) {
    thinking->advised = thinking->advice.best != NO_SQUARE;
}

void thinking_ask_hint(App *app) {
    Thinking *thinking = &app->thinking[app->shown];
    Play *play = playing(app);
    thinking->hint_wanted = true;
    play->aimed = NO_SQUARE;
    renew_interest(thinking);
    if (thinking->advised)
        play_report(play, LESSON_GIVEN);
}

void thinking_show_values(App *app, bool show) {
    app_set(app, TAB_SETTING_SHOWS_VALUES, show ? SETTING_ON : "");
    renew_interest(&app->thinking[app->shown]);
}

bool thinking_has_hint(const App *app) {
    return has_hint(shown_thinking(app));
}

bool thinking_can_show_why(const App *app) {
    return doubt_of(shown_play(app), shown_thinking(app)).square != NO_SQUARE;
}

void thinking_show_why(App *app) {
    app->thinking[app->shown].why_wanted = true;
}

bool thinking_is_analysing(const App *app) {
    JobKind job = shown_thinking(app)->job;
    return job != NO_JOB && job != JOB_MOVE && !is_puzzle_job(job) &&
           !side_line_needs_answer(shown_play(app));
}

void thinking_stop(App *app) {
    Thinking *thinking = &app->thinking[app->shown];
    review_stop(playing(app));
    thinking->advised = true;
    thinking->hint_wanted = thinking->why_wanted = false;
}

int thinking_suggested_square(const App *app) {
    const Play *play = shown_play(app);
    if (play->phase == REVIEWING)
        return review_better_square(play);
    if (play->phase == SOLVING && play->attempt.help > HELP_IDEA)
        return play->attempt.plan.moves[0];
    if (thinking_has_hint(app))
        return shown_thinking(app)->advice.best;
    return play->phase == PERSON_TO_MOVE && play->game.played == play->offered_after ? play->offered
                                                                                     : NO_SQUARE;
}
