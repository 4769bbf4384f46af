#include "server/rooms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/fail.h"
#include "server/table.h"

static Table by_name;
// The rooms that have texts, the longest silent first.
static TAILQ_HEAD(, Room) spoken = TAILQ_HEAD_INITIALIZER(spoken);
static size_t stored_bytes;

bool is_room_name(const char *name) {
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
    return !name[length] && length >= MIN_ROOM_NAME && length <= MAX_ROOM_NAME;
}

Room *room_open(const char *name) {
    Room *room = table_find(&by_name, name);
    if (room || by_name.count >= MAX_ROOMS || stored_bytes >= MAX_STORED_BYTES)
        return room;
    room = or_fail(calloc(1, sizeof *room));
    snprintf(room->name, sizeof room->name, "%s", name);
    STAILQ_INIT(&room->texts);
    table_add(&by_name, room);
    return room;
}

void room_release(Room *room) {
    if (room->text_count > 0 || room->listener_count > 0)
        return;
    table_remove(&by_name, room);
    free(room);
}

static void forget_oldest_text(Room *room) {
    RoomText *text = STAILQ_FIRST(&room->texts);
    STAILQ_REMOVE_HEAD(&room->texts, later);
    room->text_count--;
    stored_bytes -= text->length;
    free(text);
}

void room_add_text(Room *room, const char *bytes, size_t length, int64_t now) {
    if (room->text_count > 0)
        TAILQ_REMOVE(&spoken, room, by_last_post);
    TAILQ_INSERT_TAIL(&spoken, room, by_last_post);
    room->last_post = now;

    while (room->text_count == TEXTS_KEPT ||
           (room->text_count > 0 && stored_bytes >= MAX_STORED_BYTES))
        forget_oldest_text(room);

    RoomText *text = or_fail(malloc(sizeof *text + length));
    text->length = length;
    memcpy(text->bytes, bytes, length);
    STAILQ_INSERT_TAIL(&room->texts, text, later);
    room->text_count++;
    stored_bytes += length;
}

void rooms_forget_silent(int64_t now) {
    for (Room *room = TAILQ_FIRST(&spoken), *next; room; room = next) {
        if (now - room->last_post < ROOM_SILENCE_MS)
            break;
        next = TAILQ_NEXT(room, by_last_post);
        TAILQ_REMOVE(&spoken, room, by_last_post);
        while (room->text_count > 0)
            forget_oldest_text(room);
        room_release(room);
    }
}
