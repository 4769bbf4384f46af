// GET and POST of live/ROOM, and what each is refused for.
#ifndef TTT_SERVER_RELAY_H
#define TTT_SERVER_RELAY_H

#include "server/connections.h"

// The room that a path names, under any folder, or NULL.
const char *relay_room_in(const char *path);

// Keeps a share of the connections for posts and files.
void relay_fit(int max_connections);

void relay_answer(struct evhttp_request *request, Connection *connection, const char *name);

#endif
