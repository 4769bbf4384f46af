#include "server/connections.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <sys/resource.h>

#include "server/limits.h"
#include "server/now.h"

struct Connection {
    struct evhttp_connection *http;
    struct bufferevent *socket;
    Address *address;
    void (*on_end)(void *holder);
    void *holder;
    size_t unfinished_bytes;
    TAILQ_ENTRY(Connection) by_last_input;
    // While it waits for a request, or for its answer to be taken:
    bool is_waiting;
    int64_t deadline;
    size_t unsent_before;
    TAILQ_ENTRY(Connection) by_deadline;
};

// By file descriptor, which the system keeps below this number.
static Connection connections[MAX_CONNECTIONS];
static TAILQ_HEAD(, Connection) waiting = TAILQ_HEAD_INITIALIZER(waiting);
static TAILQ_HEAD(, Connection) unfinished = TAILQ_HEAD_INITIALIZER(unfinished);
static size_t total_unfinished, total_unsent;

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

static void count_unfinished(Connection *connection, size_t bytes) {
    if (connection->unfinished_bytes > 0)
        TAILQ_REMOVE(&unfinished, connection, by_last_input);
    if (bytes > 0)
        TAILQ_INSERT_TAIL(&unfinished, connection, by_last_input);
    total_unfinished += bytes - connection->unfinished_bytes;
    connection->unfinished_bytes = bytes;
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    (void)input;
    Connection *connection = context;
    if (change->n_added == 0)
        return;
    count_unfinished(connection, connection->unfinished_bytes + change->n_added);
    if (connection->unfinished_bytes > MAX_UNFINISHED_BYTES)
        connection_drop(connection);
    // These go at once, since thousands more may be read before the event loop comes round.
    while (total_unfinished > MAX_TOTAL_UNFINISHED_BYTES)
        evhttp_connection_free(TAILQ_FIRST(&unfinished)->http);
}

static void on_held_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                           void *unused) {
    (void)output, (void)unused;
    total_unsent += change->n_added - change->n_deleted;
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    Connection *connection = context;
    evbuffer_remove_cb(bufferevent_get_input(connection->socket), on_input, connection);
    count_unfinished(connection, 0);
    stop_waiting(connection);
    if (connection->holder) {
        evbuffer_remove_cb(bufferevent_get_output(connection->socket), on_held_output, NULL);
        total_unsent -= connection_unsent_bytes(connection);
        connection->on_end(connection->holder);
    }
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
        *connection = (Connection){.http = http, .socket = socket, .address = address_named(name)};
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

// Descriptors have run out. Whoever has been silent longest makes way, but never a listener.
static void on_accept_error(struct evconnlistener *listener, void *unused) {
    (void)listener, (void)unused;
    if (!TAILQ_EMPTY(&waiting))
        connection_drop(TAILQ_FIRST(&waiting));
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
    count_unfinished(connection, evbuffer_get_length(bufferevent_get_input(connection->socket)));
    return connection;
}

Address *connection_address(const Connection *connection) {
    return connection->address;
}

size_t connection_unsent_bytes(const Connection *connection) {
    return evbuffer_get_length(bufferevent_get_output(connection->socket));
}

void connection_send(Connection *connection, const char *bytes, size_t length) {
    ssize_t sent = 0;
    if (connection_unsent_bytes(connection) == 0)
        sent = send(bufferevent_getfd(connection->socket), bytes, length, 0);
    // libevent will meet the same error, and deal with it.
    if (sent < 0)
        sent = 0;
    if ((size_t)sent < length)
        bufferevent_write(connection->socket, bytes + sent, length - sent);
}

void connection_hold(Connection *connection, void (*on_end)(void *holder), void *holder) {
    stop_waiting(connection);
    connection->on_end = on_end;
    connection->holder = holder;
    setsockopt(bufferevent_getfd(connection->socket), SOL_SOCKET, SO_SNDBUF,
               &(int){SYSTEM_UNSENT_BYTES}, sizeof(int));
    total_unsent += connection_unsent_bytes(connection);
    evbuffer_add_cb(bufferevent_get_output(connection->socket), on_held_output, NULL);
}

bool connections_are_backed_up(void) {
    return total_unsent >= MAX_TOTAL_UNSENT_BYTES;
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
