#include "session/thinking.h"

enum { ADVICE_MS = 1500 };

JobKind session_wanted_job(const Session *session) {
    const Moment *moment = &session->moment;
    if (review_is_judging(&session->review))
        return JOB_ALTERNATIVE;
    if (session_awaits_computer(session))
        return session_computer_deadline(session) == NO_DEADLINE ? JOB_MOVE : NO_JOB;
    bool advisable =
        session->review.open ? !session->review.board.over : session_awaits_person(session);
    return advisable && !moment->advised && (moment->hint_wanted || session->sitting.shows_values)
               ? JOB_ADVICE
               : NO_JOB;
}

bool session_job(const Session *session, Job *job) {
    *job = (Job){.ticket = session->ticket,
                 .kind = session_wanted_job(session),
                 .board = *session_shown_board(session),
                 .level = session->sitting.match.level,
                 .seed = session->seed};
    job->time_ms = job->kind == JOB_MOVE ? USUAL_MOVE_MS : ADVICE_MS;
    if (job->kind == JOB_ALTERNATIVE)
        review_job(&session->review, job);
    return job->kind != NO_JOB;
}

void session_answer(Session *session, const Answer *answer) {
    JobKind kind = session_wanted_job(session);
    if (answer->ticket != session->ticket || kind == NO_JOB)
        return;
    session->ticket++;
    if (kind == JOB_ALTERNATIVE) {
        review_accept(&session->review, &answer->advice);
    } else if (kind == JOB_MOVE) {
        session->moment.computer_move = answer->advice.best;
    } else {
        session->moment.advice = answer->advice;
        session->moment.advised = true;
    }
}

void session_stop_analysis(Session *session) {
    JobKind kind = session_wanted_job(session);
    if (kind != JOB_ADVICE && kind != JOB_ALTERNATIVE)
        return;
    session->review.stopped = true;
    session_new_moment(session);
    session->moment.advised = true;
}

void session_ask_hint(Session *session) {
    if (!session_awaits_person(session))
        return;
    session->moment.hint_wanted = true;
    session->moment.advised = session->moment.advice.best != NO_SQUARE;
}

void session_show_values(Session *session, bool show) {
    session->sitting.shows_values = show;
    session->unsaved.settings = true;
    session->moment.advised = session->moment.advice.best != NO_SQUARE;
}

int session_suggested_square(const Session *session) {
    const Review *review = &session->review;
    if (!review->open)
        return session->moment.hint_wanted ? session->moment.advice.best : NO_SQUARE;
    int index = review->step - 1;
    return index >= 0 && review_is_mistake(review, index) ? review->verdicts[index].square
                                                          : NO_SQUARE;
}

void session_review(Session *session, const Match *finished) {
    if (finished->played == 0)
        return;
    review_open(&session->review, finished);
    session_new_moment(session);
}

void session_review_step(Session *session, int step) {
    if (!session->review.open)
        return;
    review_go_to(&session->review, step);
    // While it is judging there is no advice to drop, and the running job must keep its ticket.
    if (!review_is_judging(&session->review))
        session_new_moment(session);
}

void session_close_review(Session *session) {
    if (!session->review.open)
        return;
    session->review.open = false;
    session_new_moment(session);
}
