#include "app/app.h"

enum { SEEDS = 1 << 30 };

void app_init(App *app, const Parts *parts, Chance chance, uint64_t seed, double now_ms) {
    __builtin_memset(app, 0, offsetof(App, store));
    store_init(&app->store);
    app->parts = parts;
    app->chance = chance;
    app->ids.state = app->seed = seed;
    app->now_ms = now_ms;
    FOR_EACH_PLAY(play, app) {
        play->app = app;
        play->tab = &parts->tabs[play - app->plays];
        play_push(play, play->tab->activity);
        play->tab->activity->begin(play);
    }
    app_settle(app);
}

// A different job gets a new ticket.
static void plan_job(Play *play) {
    const Activity *activity = top_activity(play);
    Job job = activity->wanted_job ? activity->wanted_job(play) : WANTS_NO_JOB;
    if (job.kind == play->job.kind && job.subject == play->job.subject)
        return;
    job.ticket = job.kind == NO_JOB ? NO_TICKET : ++play->app->tickets;
    if (job.kind == JOB_MOVE)
        job.move.seed = (uint32_t)chance_below(play->app->chance, SEEDS);
    play->job = job;
}

static void settle_after(App *app, int passed_ms) {
    FOR_EACH_PLAY(play, app) {
        if (play->tab->activity->upkeep)
            play->tab->activity->upkeep(play, passed_ms);
        if (play->tab->activity->save)
            play->tab->activity->save(play);
        plan_job(play);
        app->news_number += play->news.fresh && play_is_shown(play);
        play->news.fresh = false;
    }
}

void app_settle(App *app) {
    settle_after(app, 0);
}

void app_advance(App *app, double now_ms) {
    // A device's clock can be set back, which must not take time away.
    double passed = app->away || now_ms < app->now_ms ? 0 : now_ms - app->now_ms;
    int passed_ms = passed < (double)MAX_ELAPSED_MS ? (int)passed : MAX_ELAPSED_MS;
    app->now_ms = now_ms;
    FOR_EACH_PLAY(play, app) {
        play->board_age_ms = add_time(play->board_age_ms, passed_ms);
        if (top_activity(play)->advance)
            top_activity(play)->advance(play, passed_ms);
    }
    settle_after(app, passed_ms);
}

int app_next_deadline(const App *app) {
    int deadline = NO_DEADLINE;
    for (const Play *play = app->plays; play < app->plays + app->parts->tab_count; play++) {
        if (top_activity(play)->deadline)
            deadline = sooner(deadline, top_activity(play)->deadline(play));
        if (play->tab->activity->upkeep_deadline)
            deadline = sooner(deadline, play->tab->activity->upkeep_deadline(play));
    }
    return deadline;
}

int app_find_tab(const App *app, const char *name) {
    int index = app->parts->tab_count - 1;
    while (index >= 0 && !string_equal(app->parts->tabs[index].name, name))
        index--;
    return index;
}

Play *app_show_tab(App *app, int index) {
    // A dialog is about the tab that it was opened over.
    if (index != app->shown)
        app->dialog = NO_DIALOG;
    app->shown = index;
    store_set(&app->store, SETTING_TAB, app->parts->tabs[index].name, app_stamp(app));
    return playing(app);
}

Play *app_show_tab_for_game(App *app, const char *name) {
    const Tab *tabs = app->parts->tabs;
    int named = app_find_tab(app, name), index = named >= 0 ? named : app->shown;
    if (tabs[index].activity != tabs[0].activity)
        return app_show_tab(app, 0);
    return named >= 0 ? app_show_tab(app, named) : playing(app);
}

Stamp app_stamp(App *app) {
    return store_stamp(&app->store, app->now_ms);
}

const char *tab_setting(const Play *play, const char *name) {
    return store_tab_setting(&play->app->store, play->tab->name, name);
}

void set_for_tab(Play *play, const char *name, const char *value) {
    store_set_for_tab(&play->app->store, play->tab->name, name, value, app_stamp(play->app));
}

GameId fresh_game_id(App *app) {
    return game_id_from_text(random_next(&app->ids), "");
}

void app_tell(App *app, Message words) {
    app->notice.words = words;
    app->notice.cause = app->notice.more = NO_MESSAGE;
}
