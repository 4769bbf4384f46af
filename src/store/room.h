// What a live game has besides its moves: its room, its two players, and what they ask for.
#ifndef TTT_STORE_ROOM_H
#define TTT_STORE_ROOM_H

#include "notation/invitation.h"
#include "rules/board.h"

// The host sent the invitation, and the guest was the first to answer it.
typedef enum { HOST, GUEST, WATCHER, ROLES } Role;

static inline Role other_role(Role role) {
    return role == HOST ? GUEST : HOST;
}

enum { MAX_ROUNDS = 100000, MAX_TAKEBACKS = 100000, MAX_SERIAL = 100000000 };

// A point in a game that never comes again, even if moves are taken back.
typedef int Moment;

static inline Moment moment_at(int takebacks, int played) {
    return takebacks * (MAX_SQUARES + 1) + played;
}

// Only the player changes this, and raises the serial number each time. So of two copies the later
// is known, in whatever order they come.
typedef struct {
    uint64_t id; // 0 until there is a guest
    int serial;
    Moment asked_undo, refused_undo; // the latest of each, or 0
    bool wants_rematch;
} Party;

typedef struct {
    RoomCode code; // empty unless the game is live
    Role role;     // this device's
    int round;     // from 1; 0 while this device waits to be let in
    int takebacks;
    Mark host_mark;
    Party parties[2]; // by Role
} Room;

static inline Mark room_mark_of(const Room *room, Role role) {
    return role == HOST ? room->host_mark : other_mark(room->host_mark);
}

#endif
