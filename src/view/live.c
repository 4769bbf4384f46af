#include "view/live.h"

#include "play/game/game.h"
#include "play/live/live.h"
#include "play/live/protocol.h"
#include "view/link.h"
#include "view/naming.h"
#include "view/output.h"
#include "words/words.h"

static void view_room(Text *json, const Play *play) {
    const Connection *connection = &turns_of(play)->connection;
    json_open(json, NULL, '{');
    json_string(json, "tab", play->tab->name);
    json_string(json, "room", connection->code.text);
    json_number(json, "attempt", connection->attempt);
    if (connection->state >= CATCHING_UP && !connection->is_silent)
        JSON_WRITTEN(json, "message", message_write, game_of(play), connection->pulse);
    json_close(json, '}');
}

void view_rooms(Text *json, const App *app) {
    json_open(json, "rooms", '[');
    for (const Play *play = app->plays; play < app->plays + app->parts->tab_count; play++)
        if (holds_games(play) && live_situation(play) != NOT_LIVE &&
            turns_of(play)->connection.state != CLOSED)
            view_room(json, play);
    json_close(json, ']');
    bool is_awaited = false;
    for (const Play *play = app->plays; play < app->plays + app->parts->tab_count; play++)
        is_awaited |= holds_games(play) && live_situation(play) != NOT_LIVE &&
                      !play_is_in_view(play) && turns_of(play)->phase == PERSON_TO_MOVE &&
                      game_of(play)->played > 0;
    json_words(json, "turnElsewhere", SENTENCE(is_awaited ? "turn.yours" : NULL));
}

static Argument code_argument(const Game *game) {
    return symbol_argument("code", code_spelled(&game->room.code).text);
}

Message live_headline(const Play *play) {
    const Game *game = game_of(play);
    const Seat *seat = &game->seats[play->board.turn];
    if (game->room.round == 0)
        return SENTENCE_WITH("turn.joining", code_argument(game));
    if (play->board.over || game->room.role == WATCHER)
        return NO_MESSAGE;
    if (seat->occupant == PERSON)
        return SENTENCE("turn.yours");
    return seat->name.text[0]
               ? SENTENCE_WITH("turn.waiting-for", text_argument("name", seat->name.text))
               : SENTENCE("turn.waiting");
}

Message live_prompt(const Play *play) {
    static const char *const IDS[SITUATIONS] = {
        [CONNECTING] = "live.connecting",
        [CONNECTION_LOST] = "live.lost",
        [REMATCH_HELD_UP] = "live.rematch-held-up",
        [FRIEND_IS_NEWER] = "live.newer",
        [NOBODY_ANSWERS] = "live.no-answer",
        [ONLY_WATCHING] = "live.watching",
        [AWAITING_GUEST] = "live.inviting",
        [FRIEND_AWAY] = "live.away",
        [FRIEND_ASKS_UNDO] = "live.friend-asks-undo",
        [UNDO_ASKED] = "live.undo-asked",
        [UNDO_REFUSED] = "live.undo-refused",
        [FRIEND_WANTS_REMATCH] = "live.friend-wants-rematch",
        [REMATCH_WANTED] = "live.rematch-wanted",
        [FRIEND_HERE] = "live.here",
    };
    const Room *room = &game_of(play)->room;
    if (live_situation(play) == FRIEND_HERE && play->board.over)
        return SENTENCE("prompt.again");
    return SENTENCE_WITH(IDS[live_situation(play)],
                         mark_argument("mark", room_mark_of(room, room->role)));
}

void add_live_news(Text *text, const Play *play) {
    words_add_next(text, live_prompt(play));
    if (live_situation(play) == AWAITING_GUEST)
        text_format(text, " %s", code_spelled(&game_of(play)->room.code).text);
}

bool live_shares_invitation(const Play *play) {
    Situation situation = live_situation(play);
    if (situation == NOT_LIVE || play_is_aside(play) || play->board.over)
        return false;
    return situation != CONNECTION_LOST || game_of(play)->played == 0;
}

void view_invitation(Text *json, const Play *play) {
    const Game *game = game_of(play);
    JSON_WRITTEN(json, "link", invitation_write, &game->room.code);
    json_words(json, "aboutLink", SENTENCE_WITH("share.invitation", code_argument(game)));
    if (live_situation(play) == AWAITING_GUEST)
        json_string(json, "code", code_spelled(&game->room.code).text);
}

Tally live_tally(const GameList *list, const Game *game, Mark mark) {
    Role role = game->room.host_mark == mark ? HOST : GUEST;
    Tally tally = {0};
    for (int i = 0; i < list->count; i++) {
        const Room *room = &list->games[i].room;
        if (!list->listings[i].over || !string_equal(room->code.text, game->room.code.text))
            continue;
        tally.wins += list->listings[i].winner == room_mark_of(room, role);
        tally.ties += list->listings[i].winner == NO_MARK;
    }
    return tally;
}
