#include "app/opening.h"

#include "app/progress.h"
#include "app/puzzles.h"
#include "app/rematch.h"
#include "app/starting.h"
#include "base/unicode.h"
#include "notation/paste/reader.h"
#include "play/attempt.h"
#include "play/review.h"

Link shown_link(const App *app) {
    const Play *play = shown_play(app);
    const Game *game = play_shown_game(play);
    Link link = {.id = game_is_blank(game) ? NO_GAME_ID : game->id,
                 .receiver = game_is_blank(game) ? NO_MARK : game_mark_of(game, FRIEND),
                 .record = game_played_record(game)};
    if (has_puzzle(play)) {
        link.id = shown_puzzle_id(play);
        link.record = play->attempt.puzzle.record;
    }
    Text tab = TEXT_OVER(link.tab);
    text_add(&tab, game->tab);
    return link;
}

static void show_tab_if_known(App *app, const char *name) {
    int index = app_find_tab(app, name);
    if (index >= 0)
        app_show_tab(app, index);
}

static void show_tab_for_game(App *app, const char *name) {
    show_tab_if_known(app, name);
    if (shown_play(app)->tab->sets_puzzles)
        app_show_tab(app, 0);
}

static void open_as_new(App *app, const Link *link, GameId id) {
    show_tab_for_game(app, link->tab);
    Game game = {
        .id = id, .record = link->record, .played = link->record.count, .scoring = WATCHED};
    game_set_tab(&game, shown_play(app)->tab->name);
    if (game_is_blank(&game))
        game.id = fresh_game_id(app);
    if (link->receiver != NO_MARK && id == link->id) {
        game.seats[other_mark(link->receiver)].occupant = FRIEND;
        game.sent = game.played;
        game.scoring = SCORED;
    } else if (link->id != NO_GAME_ID && id != link->id) {
        game.scoring = PRACTICE;
        app_tell(app, SENTENCE("notice.link-differs"));
    }
    bring_to_board(app, &game, GAME_OPENED);
}

static bool is_earlier_stage(const Record *linked, const Game *game) {
    return linked->count <= game->played && records_agree(linked, &game->record, linked->count);
}

// Moves that someone else made for the computer would not be its own.
static bool continues(const Record *linked, const Game *game) {
    return !game_has(game, COMPUTER) && records_agree(linked, &game->record, game->played);
}

static void open_known(App *app, const Record *linked, Game game) {
    show_tab_for_game(app, game.tab);
    if (linked->count < game.played)
        app_tell(app, SENTENCE("notice.link-is-old"));
    else if (linked->count == game.sent && game_phase(&game) == ENDED && game.sent > 0)
        app_tell(app, SENTENCE("notice.link-has-ended"));
    bool moves_on = linked->count > game.played;
    while (game.played < linked->count)
        game_add_move(&game, linked->moves[game.played]);
    if (moves_on && game_has(&game, FRIEND))
        game.sent = game.played;
    bring_to_board(app, &game, GAME_OPENED);
}

// Where both friends have started the rematch, both devices show the one that X starts.
static void choose_between_rematches(App *app, GameId opened) {
    const Game *rival = rival_rematch(app, opened);
    if (!rival || rival->played != 1)
        return;
    GameId shown = rival->record.first == MARK_X ? rival->id : opened;
    app_settle(app);
    open_listed(app, shown);
    app->notice = (Notice){.words = SENTENCE("notice.two-rematches")};
}

// A plain record has no id, and gets the same one each time it is opened. So does a link that
// contradicts the game that has its id.
static void open_link(App *app, const Link *link) {
    const Record *record = &link->record;
    GameId id = link->id != NO_GAME_ID ? link->id : game_id_from_record(NO_GAME_ID, record);
    const Game *known;
    while ((known = games_find(&app->store.games, id)) && !is_earlier_stage(record, known) &&
           !continues(record, known))
        id = game_id_from_record(id, record);
    if (known) {
        open_known(app, record, *known);
        return;
    }
    open_as_new(app, link, id);
    if (link->receiver != NO_MARK && record->count == 1)
        choose_between_rematches(app, id);
}

void open_pasted(App *app, const char *pasted) {
    Link link;
    ReadingDefaults defaults = {.rules = shown_play(app)->game.record.rules};
    Message cause;
    if (!read_game(pasted, defaults, &link, &cause)) {
        app_tell(app, SENTENCE("notice.cannot-open"));
        app->notice.cause = cause;
        return;
    }
    app->dialog = NO_DIALOG;
    int tab = app_find_tab(app, link.tab);
    if (tab >= 0 && app->tabs.tabs[tab].sets_puzzles) {
        app_show_tab(app, tab);
        ask_linked_puzzle(app, &link);
    } else {
        open_link(app, &link);
    }
}

// Other fragments, such as "top", are not meant for the game.
static bool looks_like_link(const char *fragment) {
    for (const char *at = fragment; *at; at++)
        if (*at == '/' || *at == '%' ||
            (ascii_lower(at[0]) == 't' && ascii_lower(at[1]) == 't' && ascii_lower(at[2]) == 't'))
            return true;
    return false;
}

void open_fragment(App *app, const char *fragment) {
    if (looks_like_link(fragment)) {
        app->notice = (Notice){0};
        open_pasted(app, fragment);
        return;
    }
    char name[TAB_NAME_BYTES];
    Text text = TEXT_OVER(name);
    for (int letter; (letter = ascii_lower(*fragment++)) >= 'a' && letter <= 'z';)
        text_add_char(&text, (char)letter);
    show_tab_if_known(app, name);
}

void open_listed(App *app, GameId id) {
    const Game *listed = games_find(&app->store.games, id);
    if (!listed)
        return;
    Game game = *listed;
    app->dialog = NO_DIALOG;
    show_tab_for_game(app, game.tab);
    if (game_phase(&game) == ENDED && game.played > 0)
        review_open(playing(app), &game);
    else
        bring_to_board(app, &game, GAME_OPENED);
}
