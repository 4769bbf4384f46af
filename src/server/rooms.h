// The rooms, and the texts that they remember.
#ifndef TTT_SERVER_ROOMS_H
#define TTT_SERVER_ROOMS_H

#include <stddef.h>
#include <sys/queue.h>

#include "server/limits.h"
#include "server/rate.h"

typedef struct RoomText {
    STAILQ_ENTRY(RoomText) later;
    size_t length;
    char bytes[];
} RoomText;

typedef struct Room {
    char name[MAX_ROOM_NAME + 1];
    int text_count, listener_count;
    STAILQ_HEAD(, RoomText) texts;
    LIST_HEAD(, Listener) listeners;
    Rate posts;
    int64_t last_post;
    TAILQ_ENTRY(Room) by_last_post;
} Room;

bool is_room_name(const char *name);

// Finds the room or makes it. NULL if it is new and there is no space for more.
Room *room_open(const char *name);

// Frees the room if it has neither texts nor listeners.
void room_release(Room *room);

// Always succeeds: when memory is short, the room gives up its own older texts.
void room_add_text(Room *room, const char *bytes, size_t length, int64_t now);

void rooms_forget_silent(int64_t now);

#endif
