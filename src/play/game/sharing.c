// Playing a friend by links, and what follows when the host has tried to pass a link on. That takes
// time, in which the board may change, so the host says which link it was.
#include "notation/paste/reader.h"
#include "play/game/game.h"
#include "play/game/starting.h"
#include "play/live/live.h"

// The game against a friend that the link would bring news of, or NULL.
static const Game *game_awaiting(const Play *play, const char *fragment, Link *link) {
    Message cause;
    if (!read_game(fragment, (ReadingDefaults){.rules = play->board.rules}, link, &cause))
        return NULL;
    const Game *game = games_find(&play->app->store.games, link->id);
    return game && game_has(game, FRIEND) && link->record.count > game->sent ? game : NULL;
}

static bool is_up_to_date(const Link *link, const Game *game) {
    return link->record.count == game->played &&
           records_agree(&link->record, &game->record, game->played);
}

static void mark_sent(App *app, Game game) {
    FOR_EACH_PLAY(play, app) {
        if (holds_games(play) && game_of(play)->id == game.id) {
            turns_mark_sent(play);
            return;
        }
    }
    game.sent = game.played;
    game.changed = app_stamp(app);
    store_merge_game(&app->store, &game, FROM_HERE);
}

// A link from before the first move has offered that move to the friend.
static void give_first_move(Play *play, const char *fragment) {
    Link link;
    if (!read_game(fragment, (ReadingDefaults){.rules = play->board.rules}, &link, &(Message){0}) ||
        !holds_games(play) || link.id != game_of(play)->id || !game_is_blank(game_of(play)) ||
        link.receiver == NO_MARK)
        return;
    Game game = *game_of(play);
    game.seats[link.receiver].occupant = FRIEND;
    game.seats[other_mark(link.receiver)].occupant = PERSON;
    turns_show(play, &game, NO_NEWS);
}

static void went_out(Play *play, const char *fragment, Message words) {
    give_first_move(play, fragment);
    Link link;
    const Game *game = game_awaiting(play, fragment, &link);
    if (game && is_up_to_date(&link, game))
        mark_sent(play->app, *game);
    else if (game)
        words = SENTENCE("notice.link-outdated");
    play->app->dialog = NO_DIALOG;
    app_tell(play->app, words);
}

// What stands in the way of a link from here, or of the reply.
static Message warning(const Play *play) {
    if (play->app->local_address)
        return SENTENCE("notice.local-link");
    return play->app->home_screen && holds_games(play) && game_has(game_of(play), FRIEND)
               ? SENTENCE("home.links")
               : NO_MESSAGE;
}

static void link_was_shared(Play *play, const char *fragment) {
    went_out(play, fragment, warning(play));
}

static void link_was_copied(Play *play, const char *fragment) {
    went_out(
        play, fragment,
        SENTENCE(play->app->local_address ? "notice.local-link-copied" : "notice.link-copied"));
}

// Only the player knows whether anything was sent.
static void sheet_has_opened(Play *play, const char *fragment) {
    Link link;
    play->app->dialog = game_awaiting(play, fragment, &link) ? SENT_DIALOG : NO_DIALOG;
    app_tell(play->app, warning(play));
}

// The sheet was dismissed, or had nothing to share with.
static void link_was_not_shared(Play *play) {
    app_tell(play->app, SENTENCE("notice.not-shared"));
}

static void link_needs_copying(Play *play) {
    play->app->dialog = COPY_DIALOG;
    app_tell(play->app, warning(play));
}

static void play_by_link(Play *play) {
    start_with_friend(play);
    play->app->dialog = NO_DIALOG;
    app_tell(play->app, warning(play));
}

static void take_word_of_relay(Play *play, bool found) {
    App *app = play->app;
    if (found) {
        app->dialog = FRIEND_DIALOG;
        return;
    }
    // A live game waits for its relay, and offers links meanwhile.
    if (live_situation(play) != NOT_LIVE && !play->board.over) {
        app->dialog = NO_DIALOG;
        app_tell(app, SENTENCE("notice.no-relay"));
        return;
    }
    play_by_link(play);
    app->notice.more = app->notice.words;
    app->notice.words =
        SENTENCE(app->may_have_relay ? "notice.no-relay" : "notice.file-has-no-relay");
}

static bool seeks_relay(const Play *play) {
    return holds_games(play) && play->app->notice.seeks_relay;
}

static void play_friend(Play *play) {
    if (play->app->may_have_relay)
        play->app->notice = (Notice){SENTENCE("live.connecting"), .seeks_relay = true};
    else
        take_word_of_relay(play, false);
}

// Such an app may have storage of its own, and so begin without the games played in the browser.
static void run_from_home_screen(Play *play) {
    App *app = play->app;
    app->home_screen = true;
    if (app->store.games.count == 0 && !app->notice.words.id)
        app_tell(app, SENTENCE("home.games"));
}

const Action SHARING_ACTIONS[] = {
    {"play-friend", .plain = play_friend, .applies = holds_games},
    {"relay-found", .with_flag = take_word_of_relay, .applies = seeks_relay},
    {"play-by-link", .plain = play_by_link, .applies = holds_games},
    {"link-shared", .with_text = link_was_shared},
    {"link-copied", .with_text = link_was_copied},
    {"link-perhaps-shared", .with_text = sheet_has_opened},
    {"link-not-shared", .plain = link_was_not_shared},
    {"link-needs-copying", .plain = link_needs_copying},
    {"home-screen", .plain = run_from_home_screen, .keeps_notice = true},
    {0},
};
