#include "play/live/protocol.h"

static GameId live_game_id(const RoomCode *code, int round) {
    return game_id_from_text((GameId)round, code->text);
}

Game live_game(const char *tab, const Rules *rules, const Room *room) {
    Game game = {.id = live_game_id(&room->code, room->round),
                 .record = {.rules = *rules, .first = MARK_X},
                 .scoring = WATCHED,
                 .room = *room};
    game_set_tab(&game, tab);
    game.seats[MARK_X].occupant = game.seats[MARK_O].occupant = FRIEND;
    if (room->role != WATCHER && room->round > 0)
        game.seats[room_mark_of(room, room->role)].occupant = PERSON;
    return game;
}

static bool has_ended(const Record *record, int played) {
    Board board;
    record_board(record, played, &board);
    return board.over;
}

static bool is_over(const Game *game) {
    return has_ended(&game->record, game->played);
}

// Rounds.

// The players keep their names. X starts, so they change marks in every round.
static Game later_round(const Game *game, int round) {
    Room room = game->room;
    room.host_mark = (round - room.round) % 2 ? other_mark(room.host_mark) : room.host_mark;
    room.round = round;
    room.takebacks = 0;
    for (Party *party = room.parties; party < room.parties + 2; party++)
        *party = (Party){party->id, party->serial};
    Game next = live_game(game->tab, &game->record.rules, &room);
    for (Role role = HOST; role <= GUEST; role++)
        next.seats[room_mark_of(&room, role)].name =
            game->seats[room_mark_of(&game->room, role)].name;
    return next;
}

bool live_rematch_is_agreed(const Game *game) {
    const Party *parties = game->room.parties;
    return parties[HOST].wants_rematch && parties[GUEST].wants_rematch &&
           game->room.round < MAX_ROUNDS && is_over(game);
}

Game live_rematch(const Game *game) {
    return later_round(game, game->room.round + 1);
}

// Undo.

Party *live_change_own_party(Game *game) {
    Party *own = &game->room.parties[game->room.role];
    own->serial = lesser(own->serial + 1, MAX_SERIAL);
    return own;
}

// If both ask at once, the guest's request stands: were both allowed, the boards would differ.
Request live_undo_request(const Game *game, Role asker) {
    const Party *parties = game->room.parties;
    Moment now = live_moment(game);
    if (game->played == 0 || parties[asker].asked_undo != now || is_over(game) ||
        (asker == HOST && parties[GUEST].asked_undo == now))
        return NO_REQUEST;
    return parties[other_role(asker)].refused_undo == now ? REQUEST_REFUSED : REQUEST_OPEN;
}

// The number of moves before this player's last, or less than 0 if they have made none.
static int before_last_move(const Game *game, Role role) {
    bool moved_last = record_mover(&game->record, game->played) != room_mark_of(&game->room, role);
    return game->played - (moved_last ? 1 : 2);
}

bool live_can_ask_undo(const Game *game) {
    const Room *room = &game->room;
    return room->role != WATCHER && before_last_move(game, room->role) >= 0 && !is_over(game) &&
           room->takebacks < MAX_TAKEBACKS && room->parties[HOST].asked_undo != live_moment(game) &&
           room->parties[GUEST].asked_undo != live_moment(game);
}

// The record keeps the undone moves, in case the friend has meanwhile ended the game after them.
void live_allow_undo(Game *game) {
    game->played = game->sent = greater(before_last_move(game, other_role(game->room.role)), 0);
    game->room.takebacks = lesser(game->room.takebacks + 1, MAX_TAKEBACKS);
}

// Messages.

typedef enum { IMPOSSIBLE, KNOWN, FURTHER } Stage;

// A watcher can check no turns, since it may have missed some. Nor need a player check what it has
// itself sent from another window.
static Stage stage_on_trust(const Game *game, const LiveMessage *message) {
    const Record *theirs = &message->record;
    int lead = message->room.takebacks - game->room.takebacks;
    if (lead == 0 && !records_agree(theirs, &game->record, lesser(theirs->count, game->played)))
        return IMPOSSIBLE;
    bool is_further =
        has_ended(theirs, theirs->count) || lead > 0 || (lead == 0 && theirs->count > game->played);
    return is_further && !is_over(game) ? FURTHER : KNOWN;
}

static bool adds_own_move(const LiveMessage *message, const Record *record, int count) {
    return message->record.count == count + 1 && records_agree(&message->record, record, count) &&
           record_mover(record, count) == room_mark_of(&message->room, message->room.role);
}

// The friend may have made one move, or have allowed an undo that was asked for. A move that ends
// the game outweighs an undo that crossed it on the way.
static Stage stage_from_friend(const Game *game, const LiveMessage *message) {
    const Room *room = &game->room;
    const Record *theirs = &message->record, *own = &game->record;
    int lead = message->room.takebacks - room->takebacks;
    bool is_earlier = theirs->count <= game->played && records_agree(theirs, own, theirs->count);
    if (lead < 0)
        return lead == -1 && !is_over(game) && has_ended(theirs, theirs->count) &&
                       adds_own_move(message, own, own->count)
                   ? FURTHER
                   : KNOWN;
    if (lead == 0 && !is_earlier)
        return adds_own_move(message, own, game->played) ? FURTHER : IMPOSSIBLE;
    if (lead == 0 || (is_earlier && is_over(game)))
        return KNOWN;
    bool was_asked = room->parties[room->role].asked_undo > moment_at(room->takebacks, 0);
    return lead == 1 && was_asked && is_earlier && theirs->count < game->played &&
                   record_mover(own, theirs->count) == room_mark_of(room, room->role)
               ? FURTHER
               : IMPOSSIBLE;
}

static void take_party(Game *game, const LiveMessage *message) {
    Role sender = message->room.role;
    Party *known = &game->room.parties[sender];
    if (known->id && known->serial >= message->room.parties[sender].serial)
        return;
    *known = message->room.parties[sender];
    game->seats[room_mark_of(&game->room, sender)].name = message->name;
}

static void take_moves(Game *game, const LiveMessage *message) {
    game->record = message->record;
    game->played = game->sent = message->record.count;
    game->room.takebacks = greater(game->room.takebacks, message->room.takebacks);
    game->clock_started = true;
}

static bool is_trusted(const Room *room, const LiveMessage *message) {
    return room->role == WATCHER || message->room.role == room->role;
}

static bool take_round(Game *game, const LiveMessage *message) {
    const Room *room = &game->room, *theirs = &message->room;
    bool trusted = is_trusted(room, message);
    if (theirs->round < room->round)
        return true;
    if (theirs->round > room->round) {
        bool was_wanted = theirs->round == room->round + 1 && room->role != WATCHER &&
                          room->parties[room->role].wants_rematch;
        if (!trusted && !was_wanted)
            return false;
        *game = later_round(game, theirs->round);
    }
    if (theirs->host_mark != room->host_mark ||
        !rules_equal(&message->record.rules, &game->record.rules))
        return false;
    Stage stage = trusted ? stage_on_trust(game, message) : stage_from_friend(game, message);
    if (stage == FURTHER)
        take_moves(game, message);
    take_party(game, message);
    return stage != IMPOSSIBLE;
}

// A newcomer learns from any player's message whether a seat is theirs.
static bool enter(Game *game, const LiveMessage *message) {
    Party own = game->room.parties[GUEST];
    Name name = game->seats[room_mark_of(&game->room, GUEST)].name;
    Room room = message->room;
    if (room.round == 0 || !room.parties[GUEST].id)
        return true;
    room.role = room.parties[GUEST].id == own.id  ? GUEST
                : room.parties[HOST].id == own.id ? HOST
                                                  : WATCHER;
    room.parties[message->room.role] = (Party){0};
    *game = live_game(game->tab, &message->record.rules, &room);
    if (room.role == GUEST) {
        game->room.parties[GUEST] = own;
        game->seats[room_mark_of(&room, GUEST)].name = name;
    }
    take_party(game, message);
    take_moves(game, message);
    game->clock_started = game->played > 0;
    return true;
}

static bool take_message(Game *game, const LiveMessage *message) {
    Room *room = &game->room;
    const Room *theirs = &message->room;
    Role sender = theirs->role;
    if (!string_equal(theirs->code.text, room->code.text))
        return false;
    if (room->round == 0)
        return enter(game, message);
    if (theirs->round == 0 && !room->parties[GUEST].id)
        take_party(game, message);
    return theirs->parties[sender].id == room->parties[sender].id && take_round(game, message);
}

bool live_take_message(Game *game, const LiveMessage *message) {
    Game changed = *game;
    if (!take_message(&changed, message))
        return false;
    *game = changed;
    return true;
}
