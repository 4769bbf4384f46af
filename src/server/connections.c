#include "server/connections.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <sys/resource.h>

#include "server/buffers.h"
#include "server/limits.h"
#include "server/now.h"

struct Connection {
    struct bufferevent *socket;
    Address *address;
    void (*on_close)(void *holder);
    void *holder;
    // While it waits for a request, or for its answer to be taken:
    bool is_waiting;
    int64_t deadline;
    size_t unsent_before;
    TAILQ_ENTRY(Connection) by_deadline;
};

// By file descriptor, which the system keeps below this number.
static Connection connections[MAX_CONNECTIONS];
static TAILQ_HEAD(, Connection) waiting = TAILQ_HEAD_INITIALIZER(waiting);

static void stop_waiting(Connection *connection) {
    if (connection->is_waiting)
        TAILQ_REMOVE(&waiting, connection, by_deadline);
    connection->is_waiting = false;
}

static void wait_afresh(Connection *connection, size_t unsent) {
    stop_waiting(connection);
    connection->is_waiting = true;
    connection->deadline = now_ms() + PATIENCE_MS;
    connection->unsent_before = unsent;
    TAILQ_INSERT_TAIL(&waiting, connection, by_deadline);
}

void connection_drop(Connection *connection) {
    stop_waiting(connection);
    bufferevent_trigger_event(connection->socket, BEV_EVENT_READING | BEV_EVENT_ERROR,
                              BEV_TRIG_DEFER_CALLBACKS);
}

// Space is made at the cost of whoever has been silent longest, and never of a listener.
static void drop_longest_waiting(void) {
    if (!TAILQ_EMPTY(&waiting))
        connection_drop(TAILQ_FIRST(&waiting));
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    if (change->n_added == 0)
        return;
    if (evbuffer_get_length(input) > MAX_UNREAD_BYTES)
        connection_drop(context);
    else if (buffers_are_full())
        drop_longest_waiting();
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    Connection *connection = context;
    evbuffer_remove_cb(bufferevent_get_input(connection->socket), on_input, connection);
    stop_waiting(connection);
    if (connection->on_close)
        connection->on_close(connection->holder);
    connection->address->connections--;
}

// libevent 2.1 has no callback for a new connection. But once it has set up the socket that it was
// given, and before it reads from it, the connection is the argument of that socket's callbacks.
static void adopt(evutil_socket_t none, short events, void *socket) {
    (void)none, (void)events;
    void *http;
    bufferevent_getcb(socket, NULL, NULL, NULL, &http);
    if (http) {
        char *name;
        uint16_t port;
        evhttp_connection_get_peer(http, &name, &port);
        Connection *connection = &connections[bufferevent_getfd(socket)];
        *connection = (Connection){.socket = socket, .address = address_named(name)};
        connection->address->connections++;
        evhttp_connection_set_closecb(http, on_close, connection);
        evbuffer_add_cb(bufferevent_get_input(socket), on_input, connection);
        wait_afresh(connection, 0);
    }
    bufferevent_decref(socket);
}

static struct bufferevent *new_socket(struct event_base *base, void *unused) {
    (void)unused;
    struct bufferevent *socket = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    bufferevent_incref(socket);
    event_base_once(base, -1, EV_TIMEOUT, adopt, socket, NULL);
    return socket;
}

static void on_accept_error(struct evconnlistener *listener, void *unused) {
    (void)listener, (void)unused;
    drop_longest_waiting();
}

int connections_watch(struct evhttp *http, struct evhttp_bound_socket *socket) {
    evhttp_set_bevcb(http, new_socket, NULL);
    evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(socket), on_accept_error);

    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < MAX_CONNECTIONS ? files.rlim_max : MAX_CONNECTIONS;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    return (int)files.rlim_cur;
}

Connection *connection_heard(struct evhttp_request *request) {
    struct evhttp_connection *http = evhttp_request_get_connection(request);
    Connection *connection =
        &connections[bufferevent_getfd(evhttp_connection_get_bufferevent(http))];
    wait_afresh(connection, SIZE_MAX);
    return connection;
}

Address *connection_address(const Connection *connection) {
    return connection->address;
}

size_t connection_unsent_bytes(const Connection *connection) {
    return evbuffer_get_length(bufferevent_get_output(connection->socket));
}

void connection_hold(Connection *connection, void (*on_end)(void *holder), void *holder) {
    stop_waiting(connection);
    connection->on_close = on_end;
    connection->holder = holder;
}

void connections_drop_overdue(int64_t now) {
    for (Connection *first; (first = TAILQ_FIRST(&waiting)) && first->deadline <= now;) {
        // A slow download may go on for as long as it gets somewhere.
        const size_t unsent = connection_unsent_bytes(first);
        if (unsent > 0 && unsent < first->unsent_before)
            wait_afresh(first, unsent);
        else
            connection_drop(first);
    }
}
