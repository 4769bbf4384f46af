// The rules of a live game: who gets which seat, and what a message may change. These functions
// change only the game that they are given.
#ifndef TTT_PLAY_LIVE_PROTOCOL_H
#define TTT_PLAY_LIVE_PROTOCOL_H

#include "play/live/message.h"

// The game of a room's round, with an empty board. All devices find the same id for it.
Game live_game(const char *tab, const Rules *rules, const Room *room);

// Returns false, and changes nothing, if the message is none that a player of this game could have
// sent. One that is only out of date is accepted. The game may become that of another round.
bool live_take_message(Game *game, const LiveMessage *message);

bool live_rematch_is_agreed(const Game *game);
Game live_rematch(const Game *game);

static inline Moment live_moment(const Game *game) {
    return moment_at(game->room.takebacks, game->played);
}

// This device's party, which the caller then changes.
Party *live_change_own_party(Game *game);

// A request for an undo holds until the board changes. A position allows only one request.
typedef enum { NO_REQUEST, REQUEST_OPEN, REQUEST_REFUSED } Request;
Request live_undo_request(const Game *game, Role asker);
bool live_can_ask_undo(const Game *game);

// Takes back the friend's last move, and any answer to it.
void live_allow_undo(Game *game);

#endif
