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

static Message import_notice(FileStatus status, int games, int puzzles) {
    switch (status) {
    case FILE_IS_NO_SAVE:
        return SENTENCE("notice.import-no-save");
    case FILE_IS_NEWER:
        return SENTENCE("notice.import-newer");
    case FILE_PARTLY_READ:
        return SENTENCE_WITH("notice.import-partial", number_argument("count", games));
    case FILE_READ:
        break;
    }
    if (games > 0)
        return SENTENCE_WITH("notice.imported", number_argument("count", games));
    if (puzzles > 0)
        return SENTENCE_WITH("notice.imported-puzzles", number_argument("count", puzzles));
    return SENTENCE("notice.imported-nothing");
}

void storage_import(App *app, const char *file) {
    Store *store = &app->store;
    int games = store->games.arrivals, puzzles = store->solved.count;
    FileStatus status = save_read_file(store, file);
    app_tell(app,
             import_notice(status, store->games.arrivals - games, store->solved.count - puzzles));
    follow_store(app);
}

void storage_saved(App *app, const char *key) {
    save_mark_saved(&app->store, key);
    app->storage_fails = false;
}

void storage_failed(App *app) {
    if (!app->storage_fails)
        app_tell(app, SENTENCE("notice.storage-fails"));
    app->storage_fails = true;
}
