// Hints, move values and "Show why" for the board that is shown. An activity that offers them
// passes its jobs on to these functions.
#ifndef TTT_PLAY_ANALYSIS_H
#define TTT_PLAY_ANALYSIS_H

#include "app/actions.h"

extern const Action ANALYSIS_ACTIONS[];

Job analysis_wanted_job(const Play *play);
void analysis_take_answer(Play *play, const Answer *answer);

void analysis_ask_hint(Play *play);
void analysis_show_values(Play *play, bool show);

// Whether a hint was asked for and has come.
static inline bool analysis_has_hint(const Play *play) {
    return play->analysis.hint_wanted && play->analysis.advice.best != NO_SQUARE;
}

// The hint's line, if its result is proven.
LineToExplain analysis_hinted_line(const Play *play);

static inline bool analysis_is_running(const Play *play) {
    return play->job.stoppable;
}

// Keeps what is known so far.
void analysis_stop(Play *play);

#endif
