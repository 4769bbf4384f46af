// The event streams.
#ifndef TTT_SERVER_LISTENERS_H
#define TTT_SERVER_LISTENERS_H

#include "server/connections.h"
#include "server/rooms.h"

int listeners_count(void);

// Answers the request with a stream of the room's texts, which lasts as long as the connection.
void listener_start(struct evhttp_request *request, Connection *connection, Room *room);

void listeners_tell(Room *room, const char *bytes, size_t length);

// Sends a comment down each idle stream. Proxies then keep it open, and a dead one shows itself.
void listeners_keep_alive(int64_t now);

#endif
