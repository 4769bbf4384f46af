#include "session/keeping.h"

void app_restore(App *app, const char *stored, Save *scratch) {
    SaveStatus status = save_parse(stored, scratch);
    // Saving at once brings an unreadable save to light, and has it set aside.
    app->unsaved_tab = status == SAVE_DAMAGED || status == SAVE_NEWER;
    if (status != SAVE_READ)
        return;
    app->tab = scratch->tab;
    app->sounds = scratch->sounds;
    for (House house = 0; house < HOUSES; house++) {
        Session *session = &app->sessions[house];
        const Match *match = &scratch->sittings[house].match;
        Mark drawn = session->sitting.match.game.first;
        session->sitting = scratch->sittings[house];
        // A game that never began is a new one, for which chance has just picked who starts.
        if (match->game.count == 0 && !match->clock_started)
            session->sitting.match.game.first = drawn;
        session->score = scratch->scores[house];
        session_refresh(session);
        session->unsaved.sitting = false;
    }
}

static void merge_scores(App *app, Save *stored) {
    for (House house = 0; house < HOUSES; house++) {
        Session *session = &app->sessions[house];
        if (session->unsaved.whole_score)
            continue;
        for (int i = session->unsaved.games; i-- > 0;)
            score_add(&stored->scores[house], &session->score.recent[i]);
        session->score = stored->scores[house];
    }
}

void app_merge_scores(App *app, const char *stored, Save *scratch) {
    if (save_parse(stored, scratch) == SAVE_READ)
        merge_scores(app, scratch);
}

bool app_wants_saving(const App *app) {
    bool wanted = app->unsaved_tab || app->unsaved_sounds;
    for (House house = 0; house < HOUSES; house++)
        wanted |= app->sessions[house].unsaved.sitting || app->sessions[house].unsaved.whole_score;
    return wanted;
}

bool app_save(App *app, const char *stored, Save *scratch, Text *output) {
    SaveStatus status = save_parse(stored, scratch);
    if (status == SAVE_DAMAGED || status == SAVE_NEWER)
        return false;
    bool absent = status == SAVE_ABSENT;
    if (!absent)
        merge_scores(app, scratch);
    if (absent || app->unsaved_tab)
        scratch->tab = app->tab;
    if (absent || app->unsaved_sounds)
        scratch->sounds = app->sounds;
    for (House house = 0; house < HOUSES; house++) {
        const Session *session = &app->sessions[house];
        if (absent || session->unsaved.sitting)
            scratch->sittings[house] = session->sitting;
        scratch->scores[house] = session->score;
    }
    save_write(output, scratch);
    return true;
}

void app_saved(App *app) {
    app->unsaved_tab = app->unsaved_sounds = app->storage_fails = false;
    for (House house = 0; house < HOUSES; house++)
        app->sessions[house].unsaved = (Unsaved){0};
}

void app_storage_failed(App *app) {
    if (!app->storage_fails)
        app_tell(app,
                 "This browser's storage is blocked or full. You can play, but nothing is saved.");
    app->storage_fails = true;
}

void app_set_aside(App *app, const char *stored, Save *scratch) {
    app_tell(app, save_parse(stored, scratch) == SAVE_NEWER
                      ? "Your saved games are from a newer version of this page. They have been "
                        "set aside, unchanged."
                      : "Your saved games could not be read. They have been set aside, unchanged.");
}

void app_leaving(App *app) {
    for (House house = 0; house < HOUSES; house++) {
        Session *session = &app->sessions[house];
        session->unsaved.sitting |= session_clock_runs(session) || session->review.open;
    }
}
