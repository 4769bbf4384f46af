#include "play/game/saving.h"

#include "play/editor.h"
#include "play/game/turns.h"
#include "store/save.h"

// The copy of the game that the store has: in its list, or else as the tab's last. May be NULL.
static const Game *stored_copy(const Play *play) {
    const Store *store = &play->app->store;
    const Game *game = game_of(play), *listed = games_find(&store->games, game->id);
    const LastGame *last = store_last_game(store, game->tab);
    return listed ? listed : last && last->game.id == game->id ? &last->game : NULL;
}

static LastGame as_last_game(const Play *play) {
    const Turns *turns = turns_of(play);
    LastGame last = {turns->game,
                     turns->phase == ATTRACT,
                     turns->holds_result,
                     .has_names = play->tab->deals_marks,
                     {turns->names[0], turns->names[1]},
                     is_setting_up(play),
                     play->board};
    // A game from a tab that this release lacks is shown in another.
    game_set_tab(&last.game, play->tab->name);
    return last;
}

static void save_as_last(Play *play) {
    LastGame last = as_last_game(play);
    last.changed = app_stamp(play->app);
    store_merge_last_game(&play->app->store, &last, FROM_HERE);
}

// A game that has never been stored has no stamp, and is not worth coming back to.
void write_game_note(const Play *play, Text *note) {
    if (game_of(play)->changed != 0)
        save_note_game(note, as_last_game(play));
}

void set_removed(App *app, const Game *game, bool removed) {
    Game changed = *game;
    changed.removals += game_is_removed(game) != removed;
    store_merge_game(&app->store, &changed, FROM_HERE);
}

void save_clock(Play *play) {
    const Game *game = game_of(play), *stored = stored_copy(play);
    if (!stored || stored->elapsed_ms >= game->elapsed_ms)
        return;
    if (game_is_blank(game))
        save_as_last(play);
    else
        store_merge_game(&play->app->store, game, FROM_HERE);
}

// Being shown again is no change: it must not bring a result back into a score that was reset.
static void save_changes(Play *play) {
    Store *store = &play->app->store;
    Game *game = game_of(play);
    const Game *listed = games_find(&store->games, game->id);
    if (!listed || !games_stand_alike(listed, game)) {
        game->changed = app_stamp(play->app);
        game->date = play->app->now_ms > 0 ? (Stamp)play->app->now_ms : 0;
        game->has_no_miss = false;
    }
    // Whatever is played or opened belongs in the list.
    if (listed && !turns_of(play)->mirrors)
        game->removals = listed->removals + game_is_removed(listed);
    if (!game_is_blank(game))
        store_merge_game(store, game, FROM_HERE);
    // A window that only watched a game end must not hide the one that followed it.
    if (!turns_of(play)->mirrors)
        save_as_last(play);
    turns_of(play)->unstored = false;
}

void save_game(Play *play) {
    const Game *stored = stored_copy(play);
    Turns *turns = turns_of(play);
    int draft = is_setting_up(play) ? play->board_number : 0;
    turns->unstored |= draft != turns->stored_draft;
    turns->stored_draft = draft;
    if (turns->unstored)
        save_changes(play);
    else if (stored && stored->elapsed_ms / 1000 < game_of(play)->elapsed_ms / 1000)
        save_clock(play);
}

void follow_stored_game(Play *play) {
    Game *own = game_of(play);
    const Game *listed = games_find(&play->app->store.games, own->id);
    if (!listed)
        return;
    Game game = *listed;
    game.elapsed_ms = greater(game.elapsed_ms, own->elapsed_ms);
    if (games_stand_alike(&game, own))
        *own = game;
    else
        turns_mirror(play, &game);
}

void restore_game(Play *play) {
    const LastGame *last = store_last_game(&play->app->store, play->tab->name);
    static const char *const NAME_SETTINGS[] = {TAB_SETTING_FIRST_NAME, TAB_SETTING_SECOND_NAME};
    for (int i = 0; i < 2; i++)
        name_set(&turns_of(play)->names[i], last && last->has_names
                                                ? last->names[i].text
                                                : tab_setting(play, NAME_SETTINGS[i]));
    const Game *listed = last ? games_find(&play->app->store.games, last->game.id) : NULL;
    if (!last || (listed && game_is_removed(listed)))
        return;
    Game game = listed ? *listed : last->game;
    // Two windows that open on an empty board are not playing the same game, but a rematch is known
    // by its id.
    if (game_is_blank(&game) && !game_has(&game, FRIEND))
        game.id = fresh_game_id(play->app);
    turns_show(play, &game, NO_NEWS);
    turns_of(play)->holds_result = last->holds_result;
    if (last->attract && play->tab->result_ms != RESULT_STAYS &&
        (shown_phase(play) == ENDED || game_is_blank(&game)))
        turns_enter_attract(play);
    if (last->has_draft)
        editor_open(play, &last->draft, NO_NEWS);
    turns_of(play)->unstored = !listed;
}
