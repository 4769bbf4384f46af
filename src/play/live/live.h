// Keeps the game on a tab's board in step with its room, if it has one.
#ifndef TTT_PLAY_LIVE_LIVE_H
#define TTT_PLAY_LIVE_LIVE_H

#include "play/game/turns.h"

// These go on under a review too.
void live_upkeep(Play *play, int passed_ms);
int live_deadline(const Play *play);

void live_receive(Play *play, const char *text);

// Takes the place of the game on the board with a later state of it, or with a later round.
void live_show(Play *play, const Game *game);

// A new room, or the one with this code, in which this device may have been before.
void live_host(Play *play, const RoomCode *code);
void live_join(Play *play, const RoomCode *code);

// Whether the game is its room's latest, and the friend may still be there.
bool live_room_is_open(const App *app, const Game *game);

// The one thing that the player most needs to know.
typedef enum {
    NOT_LIVE,
    CONNECTING,
    CONNECTION_LOST,
    REMATCH_HELD_UP, // by a lost connection
    FRIEND_IS_NEWER,
    NOBODY_ANSWERS,
    ONLY_WATCHING,
    AWAITING_GUEST,
    FRIEND_AWAY,
    FRIEND_ASKS_UNDO,
    UNDO_ASKED,
    UNDO_REFUSED,
    FRIEND_WANTS_REMATCH,
    REMATCH_WANTED,
    FRIEND_HERE,
    SITUATIONS
} Situation;

Situation live_situation(const Play *play);

// Whether links must do the relay's work.
static inline bool situation_is_offline(Situation situation) {
    return situation == NOT_LIVE || situation == CONNECTION_LOST || situation == REMATCH_HELD_UP;
}

static inline bool play_is_in_view(const Play *play) {
    return play_is_shown(play) && !play_is_aside(play);
}

#endif
