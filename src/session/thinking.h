// What a session asks of the engine: the computer's move, hints and move values, and reviews.
// The host runs the one job that is wanted, and hands back its answer.
#ifndef TTT_SESSION_THINKING_H
#define TTT_SESSION_THINKING_H

#include "session/session.h"

JobKind session_wanted_job(const Session *session);

// Returns false if no job is wanted.
bool session_job(const Session *session, Job *job);

// Drops an answer whose ticket is no longer the session's.
void session_answer(Session *session, const Answer *answer);

// Interrupts advice or a review's judging. What is known so far stays.
void session_stop_analysis(Session *session);

void session_ask_hint(Session *session);
void session_show_values(Session *session, bool show);

// The square that a hint or the review points to, or NO_SQUARE.
int session_suggested_square(const Session *session);

void session_review(Session *session, const Match *finished);
void session_review_step(Session *session, int step);
void session_close_review(Session *session);

#endif
