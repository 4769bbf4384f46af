#include "app/app.h"

#include "app/progress.h"
#include "app/starting.h"
#include "app/storage.h"
#include "app/thinking.h"

void app_init(App *app, TabList tabs, Chance chance, uint64_t seed, double now_ms) {
    __builtin_memset(app, 0, offsetof(App, store));
    store_init(&app->store);
    app->tabs = tabs;
    app->chance = chance;
    app->ids = (Random){seed};
    app->puzzles.seed = scramble(seed);
    app->now_ms = now_ms;
    for (int i = 0; i < tabs.count; i++) {
        app->plays[i].tab = &tabs.tabs[i];
        start_first_game(app, &app->plays[i]);
    }
    app_settle(app);
}

void app_settle(App *app) {
    for (int i = 0; i < app->tabs.count; i++) {
        Play *play = &app->plays[i];
        if (play->tab->sets_puzzles && i == app->shown)
            note_progress(app, play);
        storage_keep_game(app, play);
        thinking_plan(app, i);
        app->news_number += play->news.fresh && i == app->shown;
        play->news.fresh = false;
    }
}

void app_advance(App *app, double now_ms) {
    // A device's clock can be set back, which must not take time away.
    double passed_ms = app->away || now_ms < app->now_ms ? 0 : now_ms - app->now_ms;
    app->now_ms = now_ms;
    for (int i = 0; i < app->tabs.count; i++)
        play_advance(&app->plays[i],
                     passed_ms < (double)MAX_ELAPSED_MS ? (int)passed_ms : MAX_ELAPSED_MS,
                     app->chance);
    app_settle(app);
}

int app_next_deadline(const App *app) {
    // A hidden game's clock and countdown catch up when it is shown. Its computer cannot wait.
    int deadline = play_next_deadline(shown_play(app));
    for (int i = 0; i < app->tabs.count; i++)
        deadline = sooner(deadline, play_computer_deadline(&app->plays[i]));
    return deadline;
}

int app_find_tab(const App *app, const char *name) {
    int index = app->tabs.count - 1;
    while (index >= 0 && !string_equal(app->tabs.tabs[index].name, name))
        index--;
    return index;
}

void app_show_tab(App *app, int index) {
    // A dialog is about the tab that it was opened over.
    if (index != app->shown)
        app->dialog = NO_DIALOG;
    app->shown = index;
    store_set(&app->store, SETTING_TAB, app->tabs.tabs[index].name, app_stamp(app));
}

Stamp app_stamp(App *app) {
    return store_stamp(&app->store, app->now_ms);
}

const char *app_setting(const App *app, const char *name) {
    return store_tab_setting(&app->store, shown_play(app)->tab->name, name);
}

void app_set(App *app, const char *name, const char *value) {
    store_set_for_tab(&app->store, shown_play(app)->tab->name, name, value, app_stamp(app));
}

GameId fresh_game_id(App *app) {
    return game_id_from_text(random_next(&app->ids), "");
}

void app_tell(App *app, Message words) {
    app->notice.words = words;
    app->notice.cause = NO_MESSAGE;
}
