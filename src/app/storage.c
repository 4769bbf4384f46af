#include "app/storage.h"

#include "app/puzzles.h"
#include "base/numbers.h"
#include "store/save.h"
#include "store/version_1.h"

#define SETTING_TOLD_OF_DAMAGE LOCAL_SETTING "told-of-damage"

// The copy of the game that the store has: in its list, or else as the tab's front. May be NULL.
static const Game *stored_copy(const Store *store, const Game *game) {
    const Game *listed = games_find(&store->games, game->id);
    const Front *front = store_find_front(store, game->tab);
    return listed ? listed : front && front->game.id == game->id ? &front->game : NULL;
}

static void keep_front(App *app, const Play *play) {
    Front front = {.game = play->game,
                   .attract =
                       (phase_is_aside(play->phase) ? play->resumes : play->phase) == ATTRACT,
                   .holds_result = play->holds_result,
                   .changed = app_stamp(app)};
    // A game from a tab that this release lacks is shown in another.
    game_set_tab(&front.game, play->tab->name);
    store_merge_front(&app->store, &front, FROM_HERE);
}

void storage_keep_clock(App *app, const Play *play) {
    const Game *stored = stored_copy(&app->store, &play->game);
    if (!stored || stored->elapsed_ms >= play->game.elapsed_ms)
        return;
    if (game_is_blank(&play->game))
        keep_front(app, play);
    else
        store_merge_game(&app->store, &play->game, FROM_HERE);
}

// Being shown again is no change: it must not bring a result back into a score that was reset.
static void keep_changes(App *app, Play *play) {
    Game *game = &play->game;
    const Game *listed = games_find(&app->store.games, game->id);
    if (!listed || !games_stand_alike(listed, game))
        game->changed = app_stamp(app);
    if (!game_is_blank(game))
        store_merge_game(&app->store, game, FROM_HERE);
    // A window that only watched a game end must not hide the one that followed it.
    if (!play->mirrors)
        keep_front(app, play);
    play->unstored = false;
}

// A puzzle is no game of the list, and only its first position is kept.
static void keep_puzzle(App *app, Play *play) {
    Stamp now = app_stamp(app);
    const Record *record = &play->attempt.puzzle.record;
    Front front = {
        .game = {play->game.id, .record = *record, .played = record->count, .changed = now},
        .posing = play->attempt.posing,
        .changed = now};
    game_set_tab(&front.game, play->tab->name);
    store_merge_front(&app->store, &front, FROM_HERE);
    if (front.posing.source == DAILY_PUZZLE) {
        game_set_tab(&front.game, DAILY_FRONT);
        store_merge_front(&app->store, &front, FROM_HERE);
    }
    play->unstored = false;
}

void storage_keep_game(App *app, Play *play) {
    play->holds_result |=
        *store_tab_setting(&app->store, play->tab->name, TAB_SETTING_KEEPS_RESULT) != '\0';
    const Game *stored = stored_copy(&app->store, &play->game);
    if (play->unstored)
        (play->tab->sets_puzzles ? keep_puzzle : keep_changes)(app, play);
    else if (stored && stored->elapsed_ms / 1000 < play->game.elapsed_ms / 1000)
        storage_keep_clock(app, play);
}

// Two windows that show one game both follow it.
static void follow_store(App *app) {
    for (Play *play = app->plays; play < app->plays + app->tabs.count; play++) {
        const Game *listed = games_find(&app->store.games, play->game.id);
        if (!listed)
            continue;
        Game game = *listed;
        game.elapsed_ms = greater(game.elapsed_ms, play->game.elapsed_ms);
        if (games_stand_alike(&game, &play->game))
            play->game = game;
        else
            play_mirror(play, &game);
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

static void restore_front(App *app, Play *play, const Front *front) {
    const Game *listed = games_find(&app->store.games, front->game.id);
    Game game = listed ? *listed : front->game;
    // Two windows that open on an empty board are not playing the same game, but a rematch is known
    // by its id.
    if (game_is_blank(&game) && !game_has(&game, FRIEND))
        game.id = fresh_game_id(app);
    play_show(play, &game, NO_NEWS);
    play->holds_result = front->holds_result;
    if (front->attract && play->tab->result_ms != RESULT_STAYS &&
        (play->phase == ENDED || game_is_blank(&game)))
        play_enter_attract(play);
    play->unstored = !listed;
}

void storage_restore(App *app, const char *version_1) {
    if ((*version_1 && !version_1_read_own(&app->store, version_1)) || app->found_damage)
        tell_of_damage(app);
    app->shown = greater(app_find_tab(app, store_setting(&app->store, SETTING_TAB)), 0);
    for (Play *play = app->plays; play < app->plays + app->tabs.count; play++) {
        const Front *front = store_find_front(&app->store, play->tab->name);
        if (front)
            (play->tab->sets_puzzles ? restore_puzzle : restore_front)(app, play, front);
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
