// What a player can do in a live game, and what the host reports of the relay.
#include "play/game/game.h"
#include "play/live/live.h"
#include "play/live/protocol.h"
#include "store/fields.h"

static bool is_in(const Play *play, Situation situation) {
    return holds_games(play) && !play_is_aside(play) && live_situation(play) == situation;
}

static bool plays_live(const Play *play) {
    return holds_games(play) && game_is_live(game_of(play)) && game_of(play)->room.role != WATCHER;
}

static void invite(Play *play, const char *random_digits) {
    RoomCode code = code_from_bits(game_id_from_text(0, random_digits));
    play->app->dialog = NO_DIALOG;
    live_host(play, &code);
}

static void join(Play *play, const char *typed) {
    RoomCode code;
    Message cause;
    if (!invitation_read(typed, &code, &cause)) {
        app_tell(play->app, SENTENCE("notice.check-code"));
        play->app->notice.cause = cause;
        return;
    }
    play->app->dialog = NO_DIALOG;
    live_join(play, &code);
}

static void enter_own_name(Play *play, const char *typed) {
    store_set(&play->app->store, SETTING_NAME, typed, app_stamp(play->app));
    if (!plays_live(play))
        return;
    Game game = *game_of(play);
    live_change_own_party(&game);
    name_set(&game.seats[room_mark_of(&game.room, game.room.role)].name, typed);
    live_show(play, &game);
}

static bool can_ask_undo(const Play *play) {
    return is_in(play, FRIEND_HERE) && live_can_ask_undo(game_of(play));
}

static void ask_undo(Play *play) {
    Game game = *game_of(play);
    live_change_own_party(&game)->asked_undo = live_moment(&game);
    live_show(play, &game);
}

static bool is_asked_for_undo(const Play *play) {
    return is_in(play, FRIEND_ASKS_UNDO);
}

static void allow_undo(Play *play) {
    Game game = *game_of(play);
    live_allow_undo(&game);
    live_show(play, &game);
}

static void refuse_undo(Play *play) {
    Game game = *game_of(play);
    live_change_own_party(&game)->refused_undo = live_moment(&game);
    live_show(play, &game);
}

static bool can_ask_rematch(const Play *play) {
    if (!plays_live(play) || !game_is_in(play, ENDED))
        return false;
    const Room *room = &game_of(play)->room;
    return !room->parties[room->role].wants_rematch && live_situation(play) != NOT_LIVE;
}

static void ask_rematch(Play *play) {
    Game game = *game_of(play);
    live_change_own_party(&game)->wants_rematch = true;
    live_show(play, &game);
}

// The host's reports begin with the name of the tab whose stream it is. This steps past that.
static Play *reporting_play(App *app, const char **report) {
    char name[TAB_NAME_BYTES];
    int index = cell_scan(report, name, sizeof name) ? app_find_tab(app, name) : -1;
    string_skip(report, "\t");
    Play *play = &app->plays[greater(index, 0)];
    return index >= 0 && holds_games(play) && live_situation(play) != NOT_LIVE ? play : NULL;
}

static void stream_opened(Play *shown, const char *report) {
    Play *play = reporting_play(shown->app, &report);
    if (play)
        connection_opened(&turns_of(play)->connection);
}

static void stream_failed(Play *shown, const char *report) {
    Play *play = reporting_play(shown->app, &report);
    if (play)
        connection_failed(&turns_of(play)->connection);
}

static void message_came(Play *shown, const char *report) {
    Play *play = reporting_play(shown->app, &report);
    if (play)
        live_receive(play, report);
}

static void note_own_host(Play *play) {
    play->app->may_have_relay = true;
}

const Action LIVE_ACTIONS[] = {
    {"invite", .with_text = invite, .applies = holds_games},
    {"join", .with_text = join, .applies = holds_games},
    {"own-name", .with_text = enter_own_name, .keeps_notice = true},
    {"undo", .plain = ask_undo, .applies = can_ask_undo},
    {"allow-undo", .plain = allow_undo, .applies = is_asked_for_undo},
    {"refuse-undo", .plain = refuse_undo, .applies = is_asked_for_undo},
    {"play-again", .plain = ask_rematch, .applies = can_ask_rematch},
    {"may-have-relay", .plain = note_own_host, .keeps_notice = true},
    {"stream-opened", .with_text = stream_opened, .keeps_notice = true},
    {"stream-failed", .with_text = stream_failed, .keeps_notice = true},
    {"stream-message", .with_text = message_came, .keeps_notice = true},
    {0},
};
