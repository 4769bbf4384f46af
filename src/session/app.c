#include "session/app.h"

#include "base/unicode.h"
#include "notation/record_text.h"
#include "session/history.h"
#include "session/thinking.h"
#include "words/words.h"

void app_init(App *app, Chance chance, double now_ms) {
    __builtin_memset(app, 0, sizeof *app);
    for (House house = 0; house < HOUSES; house++)
        session_init(&app->sessions[house], house, chance, now_ms);
}

void app_advance(App *app, double now_ms) {
    for (House house = 0; house < HOUSES; house++) {
        if (app->away)
            app->sessions[house].now_ms = now_ms;
        session_advance(&app->sessions[house], now_ms);
    }
}

static const Session *hidden_session(const App *app) {
    return &app->sessions[app->tab == CLASSIC ? HOT_SEAT : CLASSIC];
}

int app_next_deadline(const App *app) {
    // The hidden game's clock and countdown catch up when it is shown. Its computer cannot wait.
    return sooner(session_next_deadline(&app->sessions[app->tab]),
                  session_computer_deadline(hidden_session(app)));
}

const char *house_name(House house) {
    return house == CLASSIC ? "classic" : "hotseat";
}

void app_tell(App *app, const char *notice) {
    Text text = TEXT_OVER(app->notice);
    text_add(&text, notice);
}

static bool open_record(App *app, House house, const char *input, Text *problem) {
    Record game;
    text_add(problem, "That game cannot be opened: ");
    Message cause;
    if (!record_parse(input, &game, &cause)) {
        words_add(problem, cause);
        return text_refuse(problem, ".");
    }
    *problem = text_over(problem->bytes, problem->capacity);
    app->tab = house;
    app->dialog = NO_DIALOG;
    // Two people can then play by sending links, with no computer joining in.
    session_open(&app->sessions[house], &game, false);
    return true;
}

void app_follow(App *app, const char *fragment) {
    char opening[12], cause[NOTICE_BYTES];
    Text text = TEXT_OVER(opening), problem = TEXT_OVER(cause);
    for (const char *at = fragment; *at && !text.overflowed; at++)
        text_add_char(&text, (char)ascii_lower(*at));
    const char *rest = opening;
    House house = 0;
    while (house < HOUSES && !string_skip(&rest, house_name(house)))
        house++;
    bool has_record = house < HOUSES ? *rest == '/' || *rest == '%' : string_skip(&rest, "ttt");
    app->unsaved_tab |= house < HOUSES;
    if (!has_record && house < HOUSES)
        app->tab = house;
    if (has_record && !open_record(app, house < HOUSES ? house : app->tab, fragment, &problem))
        app_tell(app, cause);
}

void app_open_pasted(App *app, const char *pasted) {
    Text problem = TEXT_OVER(app->dialog_problem);
    open_record(app, app->tab, pasted, &problem);
}

bool app_job(const App *app, Job *job) {
    const Session *session = &app->sessions[app->tab];
    if (session_wanted_job(session) == NO_JOB)
        session = hidden_session(app);
    bool wanted = session_job(session, job);
    job->ticket = wanted ? job->ticket * HOUSES + (int)session->house : 0;
    return wanted;
}

void app_answer(App *app, Answer *answer) {
    Session *session = &app->sessions[answer->ticket % HOUSES];
    answer->ticket /= HOUSES;
    session_answer(session, answer);
}
