// When a window connects to a room, when it posts without news, and whether the friend is there.
// The host keeps a stream open for each attempt, and posts each message that differs from the last.
#ifndef TTT_PLAY_LIVE_CONNECTION_H
#define TTT_PLAY_LIVE_CONNECTION_H

#include "play/live/message.h"

typedef enum {
    CLOSED, // until `idle_ms` has passed the pause before the next attempt
    OPENING,
    CATCHING_UP, // on the room's earlier messages, which say nothing of who is there now
    CONNECTED
} ConnectionState;

typedef struct {
    RoomCode code; // empty if no room is wanted
    ConnectionState state;
    int attempt;
    int failures;     // in a row
    bool is_silent;   // a watcher posts nothing
    bool hears_newer; // version of the messages
    Pulse pulse, friends_pulse;
    // The time since the state changed or any message came; since the friend was heard; since a
    // ping; and since the room was first wanted.
    int idle_ms, unheard_ms, unpinged_ms, age_ms;
} Connection;

// `visit` must differ between windows.
void connection_begin(Connection *connection, const RoomCode *code, int visit);

void connection_opened(Connection *connection);
void connection_failed(Connection *connection);

// Any message, and one that the friend has sent.
void connection_heard_anyone(Connection *connection, const Pulse *pulse);
void connection_heard_friend(Connection *connection, const Pulse *pulse);

void connection_answer(Connection *connection);

void connection_advance(Connection *connection, int passed_ms);
int connection_deadline(const Connection *connection);

bool connection_has_friend(const Connection *connection);

// Whether an answer could have come by now, if anyone were there to give one.
bool connection_has_waited(const Connection *connection);

static inline bool connection_is_lost(const Connection *connection) {
    return connection->failures > 0;
}

#endif
