#include "play/live/live.h"

#include "base/date.h"
#include "play/game/starting.h"
#include "play/live/protocol.h"
#include "store/fields.h"

#define SETTING_DEVICE LOCAL_SETTING "device"

// The relay forgets a room after a day, so a game that ended before then needs none.
static bool wants_room(const App *app, const Game *game) {
    if (!game_is_live(game) || !app->may_have_relay)
        return false;
    const Game *listed = games_find(&app->store.games, game->id);
    return !listed || game_phase(listed) != ENDED || app->now_ms - (double)listed->date < DAY_MS;
}

static Situation between_players(const Game *game) {
    Role own = game->room.role, friend = other_role(own);
    if (live_undo_request(game, friend) == REQUEST_OPEN)
        return FRIEND_ASKS_UNDO;
    if (live_undo_request(game, own) != NO_REQUEST)
        return live_undo_request(game, own) == REQUEST_OPEN ? UNDO_ASKED : UNDO_REFUSED;
    if (game->room.parties[own].wants_rematch)
        return REMATCH_WANTED;
    return game->room.parties[friend].wants_rematch ? FRIEND_WANTS_REMATCH : FRIEND_HERE;
}

Situation live_situation(const Play *play) {
    const Game *game = game_of(play);
    const Connection *connection = &turns_of(play)->connection;
    if (!game_is_live(game) || !connection->code.text[0])
        return NOT_LIVE;
    if (connection_is_lost(connection))
        return game->room.role != WATCHER && game->room.parties[game->room.role].wants_rematch
                   ? REMATCH_HELD_UP
                   : CONNECTION_LOST;
    if (connection->hears_newer)
        return FRIEND_IS_NEWER;
    if (game->room.round == 0)
        return connection_has_waited(connection) ? NOBODY_ANSWERS : CONNECTING;
    if (game->room.role == WATCHER)
        return ONLY_WATCHING;
    if (!game->room.parties[GUEST].id)
        return AWAITING_GUEST;
    if (!connection_has_friend(connection))
        return connection_has_waited(connection) ? FRIEND_AWAY : CONNECTING;
    return between_players(game);
}

// Another window, or a link, may have brought that round further already.
static void begin_round(Play *play, Game game) {
    const Game *listed = games_find(&play->app->store.games, game.id);
    if (listed && game_is_live(listed)) {
        game = *listed;
    } else if (listed && records_agree(&listed->record, &game.record, game.played)) {
        game.record = listed->record;
        game.played = listed->played;
        game.scoring = listed->scoring;
    }
    bool put_away = play->app->notice.game_put_away;
    bring_to_board(play, &game, BOARD_BEGUN);
    play->app->notice.game_put_away = put_away;
    if (play_is_shown(play))
        app_tell(play->app, NO_MESSAGE);
}

static void announce(Play *play, Situation situation) {
    if (play_is_in_view(play) && situation > CONNECTING && !play->news.fresh)
        play_report(play, NOTE_CHANGED);
    else if (!play_is_in_view(play) && situation == FRIEND_WANTS_REMATCH)
        app_tell(play->app, SENTENCE("live.friend-wants-rematch"));
    else if (!play_is_in_view(play) && situation == FRIEND_ASKS_UNDO)
        app_tell(play->app, SENTENCE("live.friend-asks-undo"));
}

void live_show(Play *play, const Game *game) {
    const Game *before = game_of(play);
    // What was said about the invitation has had its day.
    if (play_is_in_view(play) && !before->room.parties[GUEST].id && game->room.parties[GUEST].id) {
        app_tell(play->app, NO_MESSAGE);
        if (play->app->dialog == COPY_DIALOG)
            play->app->dialog = NO_DIALOG;
    }
    if (!play_is_in_view(play) && game->played > before->played && game->room.role != WATCHER)
        app_tell(play->app, SENTENCE("notice.friend-moved"));
    if (game->id == game_of(play)->id)
        turns_update(play, game);
    else
        begin_round(play, *game);
}

void live_upkeep(Play *play, int passed_ms) {
    Turns *turns = turns_of(play);
    Connection *connection = &turns->connection;
    if (live_rematch_is_agreed(&turns->game))
        begin_round(play, live_rematch(&turns->game));
    if (!wants_room(play->app, &turns->game))
        connection->code = (RoomCode){0};
    else if (!string_equal(connection->code.text, turns->game.room.code.text))
        connection_begin(connection, &turns->game.room.code,
                         (int)(fresh_game_id(play->app) % MAX_SERIAL));
    else
        connection_advance(connection, passed_ms);
    connection->is_silent = turns->game.room.role == WATCHER;

    Situation situation = live_situation(play);
    if ((int)situation != turns->announced)
        announce(play, situation);
    turns->announced = (int)situation;
}

int live_deadline(const Play *play) {
    const Connection *connection = &turns_of(play)->connection;
    return connection->code.text[0] ? connection_deadline(connection) : NO_DEADLINE;
}

void live_receive(Play *play, const char *text) {
    Connection *connection = &turns_of(play)->connection;
    LiveMessage message;
    MessageStatus status = message_read(text, &message);
    connection->hears_newer |= status == MESSAGE_IS_NEWER && !connection_has_friend(connection);
    if (status != MESSAGE_READ)
        return;
    connection_heard_anyone(connection, &message.pulse);
    Game game = *game_of(play);
    if (live_take_message(&game, &message)) {
        live_show(play, &game);
        if (game.room.round > 0 && message.room.role != game.room.role) {
            connection_heard_friend(connection, &message.pulse);
            connection->hears_newer = false;
        }
    } else if (message.room.round == 0) {
        // A third device has come, and needs a message to learn that it may only watch.
        connection_answer(connection);
    }
}

// The same whenever this browser comes to the room, and of no use in any other room.
static uint64_t player_id(App *app, const RoomCode *code) {
    Stamp device;
    if (!stamp_scan(store_setting(&app->store, SETTING_DEVICE), &device) || !device) {
        device = fresh_game_id(app);
        store_set(&app->store, SETTING_DEVICE, stamp_digits(device).text, app_stamp(app));
    }
    return game_id_from_text(device, code->text);
}

static void take_seat(Play *play, Room room, const Rules *rules) {
    App *app = play->app;
    room.parties[room.role] = (Party){player_id(app, &room.code), .serial = 1};
    Game game = live_game(play->tab->name, rules, &room);
    name_set(&game.seats[room_mark_of(&room, room.role)].name,
             store_setting(&app->store, SETTING_NAME));
    bring_to_board(play, &game, BOARD_OPENED);
}

void live_host(Play *play, const RoomCode *code) {
    Room room = {*code, HOST, .round = 1, .host_mark = (Mark)chance_below(play->app->chance, 2)};
    take_seat(play, room, &game_of(play)->record.rules);
}

static const Game *latest_round(const GameList *list, const RoomCode *code) {
    const Game *latest = NULL;
    for (const Game *game = list->games; game < list->games + list->count; game++)
        if (string_equal(game->room.code.text, code->text) &&
            (!latest || game->room.round > latest->room.round))
            latest = game;
    return latest;
}

bool live_room_is_open(const App *app, const Game *game) {
    return wants_room(app, game) && latest_round(&app->store.games, &game->room.code) == game;
}

void live_join(Play *play, const RoomCode *code) {
    App *app = play->app;
    const Game *known = latest_round(&app->store.games, code);
    if (known)
        bring_to_board(app_show_tab_for_game(app, known->tab), known, BOARD_OPENED);
    else if (app->may_have_relay)
        take_seat(play, (Room){*code, GUEST}, &STANDARD_RULES);
    else
        app_tell(app, SENTENCE("notice.live-needs-site"));
}
