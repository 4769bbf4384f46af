#include "app/storage.h"

#include "store/save.h"
#include "store/version_1.h"

#define SETTING_TOLD_OF_DAMAGE LOCAL_SETTING "told-of-damage"

static void follow_store(App *app) {
    FOR_EACH_PLAY(play, app) {
        if (play->tab->activity->follow_store)
            play->tab->activity->follow_store(play);
    }
}

// What cannot be read is left as it is, and would otherwise be mentioned at every visit.
static void tell_of_damage(App *app) {
    if (*store_setting(&app->store, SETTING_TOLD_OF_DAMAGE))
        return;
    store_set(&app->store, SETTING_TOLD_OF_DAMAGE, SETTING_ON, app_stamp(app));
    app_tell(app, SENTENCE("notice.save-damaged"));
}

void storage_read_entry(App *app, const char *key, const char *fields) {
    app->found_damage |= !save_read_entry(&app->store, key, fields, FROM_STORAGE);
    follow_store(app);
}

void storage_write_note(const App *app, Text *note) {
    for (const Play *play = app->plays; play < app->plays + app->parts->tab_count; play++)
        if (play->tab->activity->write_note)
            play->tab->activity->write_note(play, note);
}

void storage_read_note(App *app, const char *note) {
    save_read_note(&app->store, note);
}

void storage_restore(App *app, const char *version_1) {
    if ((*version_1 && !version_1_read_own(&app->store, version_1)) || app->found_damage)
        tell_of_damage(app);
    app->shown = greater(app_find_tab(app, store_setting(&app->store, SETTING_TAB)), 0);
    FOR_EACH_PLAY(play, app) {
        if (play->tab->activity->restore)
            play->tab->activity->restore(play);
    }
    app_settle(app);
}

static Message import_notice(ImportReport report) {
    Argument games = number_argument("count", report.games);
    switch (report.status) {
    case FILE_IS_NO_SAVE:
        return SENTENCE("notice.import-no-save");
    case FILE_IS_NEWER:
        return SENTENCE("notice.import-newer");
    case FILE_PARTLY_READ:
        return SENTENCE_WITH("notice.import-partial", games);
    case FILE_TOO_LARGE:
        return SENTENCE("notice.import-too-large");
    case FILE_READ:
        break;
    }
    if (report.games > 0)
        return SENTENCE_WITH("notice.imported", games);
    if (report.puzzles > 0)
        return SENTENCE_WITH("notice.imported-puzzles", number_argument("count", report.puzzles));
    return SENTENCE(report.results_only > 0 ? "notice.imported-results"
                                            : "notice.imported-nothing");
}

void storage_import(App *app, const char *file) {
    app->import = import_file(&app->store, file, app_stamp(app));
    app->imported = true;
    app_tell(app, import_notice(app->import));
    if (app->import.results_only > 0)
        app->notice.more = SENTENCE_WITH("notice.results-only",
                                         number_argument("count", app->import.results_only));
    follow_store(app);
}

bool storage_next_unsaved(App *app, Text *key) {
    if (save_next_unsaved(&app->store, key))
        return true;
    app->imported = false;
    return false;
}

// Storage that is blocked fails even before there is anything to save, so only a write clears that.
void storage_saved(App *app, const char *key) {
    save_mark_saved(&app->store, key);
    char next[ENTRY_KEY_BYTES];
    Text text = TEXT_OVER(next);
    app->storage_fails = app->storage_fails && save_next_unsaved(&app->store, &text);
}

static void tell_what_was_kept(App *app) {
    const Store *store = &app->store;
    ImportReport report = app->import;
    int games = report.games, puzzles = report.puzzles;
    for (const Listing *at = store->games.listings; at < store->games.listings + store->games.count;
         at++)
        games -= at->imported && !at->removed && at->unsaved;
    for (int i = 1; i <= report.puzzles; i++)
        puzzles -= store->solved.at[store->solved.index.count - i].unsaved;
    if (games < report.games)
        app_tell(app, SENTENCE_WITH("notice.games-kept", number_argument("kept", games),
                                    number_argument("all", report.games)));
    else if (puzzles < report.puzzles)
        app_tell(app, SENTENCE_WITH("notice.puzzles-kept", number_argument("kept", puzzles),
                                    number_argument("all", report.puzzles)));
    else
        app->notice.more = NO_MESSAGE;
}

void storage_failed(App *app) {
    if (app->imported)
        tell_what_was_kept(app);
    app->imported = false;
    app->storage_fails = true;
}
