#include "play/live/message.h"

#include "store/entries.h"

enum { MESSAGE_VERSION = 1, MAX_VERSION = 9999 };

static void message_fields(Fields *fields, LiveMessage *message) {
    Room *room = &message->room;
    room_fields(fields, room);
    field_record(fields, "record", &message->record);
    field_name(fields, "name", &message->name);
    field_number(fields, "visit", &message->pulse.visit, MAX_SERIAL);
    field_number(fields, "beat", &message->pulse.beat, MAX_SERIAL);
    field_flag(fields, "ping", &message->pulse.asks_for_answer);
}

void message_write(Text *text, const Game *game, Pulse pulse) {
    Role role = game->room.role;
    LiveMessage message = {game->room, game->seats[room_mark_of(&game->room, role)].name,
                           game_played_record(game), pulse};
    Party *other = &message.room.parties[other_role(role)];
    *other = (Party){other->id};
    text_format(text, "live%d\t", MESSAGE_VERSION);
    message_fields(&(Fields){.output = text}, &message);
    text_add(text, "\tend");
}

// One that was cut short could pass for an earlier stage of the game.
static bool is_whole(const char *text) {
    while (*text && !string_equal(text, "\tend"))
        text++;
    return *text;
}

static bool makes_sense(const LiveMessage *message) {
    const Room *room = &message->room;
    return room->code.text[0] && room->role != WATCHER && room->parties[room->role].id &&
           room->parties[HOST].id != room->parties[GUEST].id &&
           (room->round > 0 ? room->parties[HOST].id != 0 : room->role == GUEST) &&
           !message->record.set_up && message->record.first == MARK_X;
}

MessageStatus message_read(const char *text, LiveMessage *message) {
    int version;
    if (!string_skip(&text, "live") || !number_scan(&text, MAX_VERSION, &version) ||
        !string_skip(&text, "\t"))
        return MESSAGE_IS_MALFORMED;
    if (version > MESSAGE_VERSION)
        return MESSAGE_IS_NEWER;
    Fields fields = {.input = text};
    *message = (LiveMessage){0};
    message_fields(&fields, message);
    return version == MESSAGE_VERSION && !fields.damaged && is_whole(text) && makes_sense(message)
               ? MESSAGE_READ
               : MESSAGE_IS_MALFORMED;
}
