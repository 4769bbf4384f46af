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
        if (house == CLASSIC && match->game.count == 0 && !match->clock_started)
            session->sitting.match.game.first = drawn;
        session->score = scratch->scores[house];
        session_refresh(session);
        session->unsaved.play = false;
        session->stored = *match;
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
    for (House house = 0; house < HOUSES; house++) {
        const Unsaved *unsaved = &app->sessions[house].unsaved;
        wanted |= unsaved->settings || unsaved->play || unsaved->clock || unsaved->whole_score;
    }
    return wanted;
}

// Of two windows' games, the one that was played last is kept in front, and the other is shelved.
static void merge_play(Session *session, Sitting *stored) {
    Sitting *own = &session->sitting;
    if (session->unsaved.play) {
        if (!match_stands_as(&stored->match, &session->stored))
            shelf_put(&own->shelf, &stored->match, false);
        stored->attract = own->attract;
        stored->holds_result = own->holds_result;
        stored->match = own->match;
        stored->finished = own->finished;
        stored->shelf = own->shelf;
    } else if (session->unsaved.clock && match_stands_as(&stored->match, &own->match)) {
        stored->match.elapsed_ms = own->match.elapsed_ms;
    } else if (session->unsaved.clock && !match_continues(&stored->match, &own->match) &&
               !(stored->finished.played > 0 && match_continues(&stored->finished, &own->match))) {
        shelf_put(&stored->shelf, &own->match, false);
    }
}

static void merge_settings(const Sitting *own, Sitting *stored) {
    __builtin_memcpy(stored->entered_names, own->entered_names, sizeof own->entered_names);
    stored->shows_values = own->shows_values;
    stored->keeps_result = own->keeps_result;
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
        Session *session = &app->sessions[house];
        if (absent)
            scratch->sittings[house] = session->sitting;
        else
            merge_play(session, &scratch->sittings[house]);
        if (session->unsaved.settings)
            merge_settings(&session->sitting, &scratch->sittings[house]);
        scratch->scores[house] = session->score;
    }
    save_write(output, scratch);
    return true;
}

void app_saved(App *app) {
    app->unsaved_tab = app->unsaved_sounds = app->storage_fails = false;
    for (House house = 0; house < HOUSES; house++) {
        Session *session = &app->sessions[house];
        if (session->unsaved.play)
            session->stored = session->sitting.match;
        session->unsaved = (Unsaved){0};
    }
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
        session->unsaved.clock |= session_clock_runs(session) || session->review.open;
    }
}
