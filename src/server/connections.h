// Watches every connection from its first byte, which libevent's HTTP server does not: it sets no
// limit on their number, nor on the time that a request may take to trickle in.
#ifndef TTT_SERVER_CONNECTIONS_H
#define TTT_SERVER_CONNECTIONS_H

#include <event2/http.h>

#include "server/addresses.h"

typedef struct Connection Connection;

// Returns how many connections the system allows, up to MAX_CONNECTIONS.
int connections_watch(struct evhttp *http, struct evhttp_bound_socket *socket);

// The connection of a request that has arrived whole. Its time starts afresh.
Connection *connection_heard(struct evhttp_request *request);

Address *connection_address(const Connection *connection);
size_t connection_unsent_bytes(const Connection *connection);

// Sends at once what the system will take, and queues the rest. Going round the event loop, as
// libevent does, costs two more system calls.
void connection_send(Connection *connection, const char *bytes, size_t length);

// Frees the connection from its deadline, and asks to be told of its end.
void connection_hold(Connection *connection, void (*on_end)(void *holder), void *holder);

// Whether the held connections together have too much unsent.
bool connections_are_backed_up(void);

// It closes after the present callback, so this is safe within any loop.
void connection_drop(Connection *connection);

void connections_drop_overdue(int64_t now);

#endif
