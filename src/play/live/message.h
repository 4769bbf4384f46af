// What a player posts to the room: the whole game as they know it, so that a message which is lost,
// late or repeated does no harm. docs/formats.md defines it.
#ifndef TTT_PLAY_LIVE_MESSAGE_H
#define TTT_PLAY_LIVE_MESSAGE_H

#include "store/game.h"

enum { LIVE_MESSAGE_BYTES = 4096 };

// What a message says of the sender's connection.
typedef struct {
    int visit; // tells a window its own messages
    int beat;  // makes a message differ from the last
    bool asks_for_answer;
} Pulse;

typedef struct {
    Room room; // with the sender's role, and of the other party only the id
    Name name;
    Record record;
    Pulse pulse;
} LiveMessage;

void message_write(Text *text, const Game *game, Pulse pulse);

typedef enum { MESSAGE_READ, MESSAGE_IS_NEWER, MESSAGE_IS_MALFORMED } MessageStatus;

MessageStatus message_read(const char *text, LiveMessage *message);

#endif
