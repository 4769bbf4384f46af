#include "play/analysis.h"

#include "play/why.h"

static bool can_show_why(const Play *play) {
    const Activity *activity = top_activity(play);
    return activity->line_to_explain && activity->line_to_explain(play).square != NO_SQUARE;
}

Job analysis_wanted_job(const Play *play) {
    const Analysis *analysis = &play->analysis;
    bool shows_values = *tab_setting(play, TAB_SETTING_SHOWS_VALUES),
         asked = analysis->hint_wanted || shows_values;
    Board choice;
    bool can_move = play_board_of_choice(play, &choice);
    Job job;
    if (analysis->why_wanted && can_show_why(play))
        job = job_for_continuation(&choice, top_activity(play)->line_to_explain(play).square);
    else if (asked && !analysis->advised && can_move)
        job = job_for_advice(&choice);
    else if (shows_values && !analysis->valued && !analysis->advice.complete && can_move)
        job = job_for_values(&choice);
    else
        return WANTS_NO_JOB;
    job.subject = play->board_number;
    job.stoppable = true;
    return job;
}

void analysis_take_answer(Play *play, const Answer *answer) {
    Analysis *analysis = &play->analysis;
    if (answer->kind == JOB_ADVICE) {
        analysis->advice = answer->advice;
        analysis->advised = true;
        if (analysis->hint_wanted)
            play_report(play, NOTE_CHANGED);
    } else if (answer->kind == JOB_VALUES) {
        advice_add_proofs(&analysis->advice, answer->values);
        analysis->valued = true;
    } else if (answer->continuation.proven) {
        why_open(play, top_activity(play)->line_to_explain(play), &answer->continuation);
    } else {
        analysis->why_wanted = false;
        app_tell(play->app, SENTENCE("notice.line-too-long"));
    }
}

// Advice that was interrupted is asked for again.
static void renew_interest(Analysis *analysis) {
    analysis->advised = analysis->advice.best != NO_SQUARE;
    analysis->valued &= analysis->advised;
}

void analysis_ask_hint(Play *play) {
    play->analysis.hint_wanted = true;
    play->aimed = NO_SQUARE;
    renew_interest(&play->analysis);
    if (play->analysis.advised)
        play_report(play, NOTE_CHANGED);
}

void analysis_show_values(Play *play, bool show) {
    set_for_tab(play, TAB_SETTING_SHOWS_VALUES, show ? SETTING_ON : "");
    play->analysis.valued = false;
    renew_interest(&play->analysis);
}

LineToExplain analysis_hinted_line(const Play *play) {
    const Advice *advice = &play->analysis.advice;
    bool has_line = analysis_has_hint(play) && advice->values[advice->best].proven &&
                    advice->values[advice->best].plies != 1;
    return (LineToExplain){play->record.count, has_line ? advice->best : NO_SQUARE, false};
}

void analysis_stop(Play *play) {
    play->analysis.advised = play->analysis.valued = true;
    play->analysis.hint_wanted = play->analysis.why_wanted = false;
}

static void ask_why(Play *play) {
    play->analysis.why_wanted = true;
}

const Action ANALYSIS_ACTIONS[] = {
    {"show-why", .plain = ask_why, .applies = can_show_why},
    {"stop-analysis", .plain = analysis_stop, .applies = analysis_is_running},
    {0},
};
