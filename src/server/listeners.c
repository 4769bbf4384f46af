#include "server/listeners.h"

#include <stdlib.h>

#include "server/fail.h"
#include "server/now.h"
#include "server/stream.h"

typedef struct Listener {
    struct evhttp_request *request;
    Connection *connection;
    Room *room;
    bool is_chunked; // unless the client, such as a proxy, speaks HTTP/1.0
    int64_t last_sent;
    LIST_ENTRY(Listener) in_room;
    TAILQ_ENTRY(Listener) by_last_sent;
} Listener;

static TAILQ_HEAD(, Listener) listeners = TAILQ_HEAD_INITIALIZER(listeners);
static int count;

int listeners_count(void) {
    return count;
}

static void send_chunk(Listener *listener, Chunk chunk) {
    TAILQ_REMOVE(&listeners, listener, by_last_sent);
    TAILQ_INSERT_TAIL(&listeners, listener, by_last_sent);
    listener->last_sent = now_ms();
    if (!listener->is_chunked)
        chunk = stream_unchunked(chunk);
    connection_send(listener->connection, chunk.bytes, chunk.length);
}

static void on_end(void *holder) {
    Listener *listener = holder;
    // When the client went away, libevent has let go of the unfinished request.
    if (!evhttp_request_get_connection(listener->request))
        evhttp_request_free(listener->request);
    TAILQ_REMOVE(&listeners, listener, by_last_sent);
    LIST_REMOVE(listener, in_room);
    count--;
    connection_address(listener->connection)->listeners--;
    listener->room->listener_count--;
    room_release(listener->room);
    free(listener);
}

void listener_start(struct evhttp_request *request, Connection *connection, Room *room) {
    Listener *listener = or_fail(malloc(sizeof *listener));
    *listener = (Listener){.request = request, .connection = connection, .room = room};
    TAILQ_INSERT_TAIL(&listeners, listener, by_last_sent);
    LIST_INSERT_HEAD(&room->listeners, listener, in_room);
    count++;
    connection_address(connection)->listeners++;
    room->listener_count++;
    connection_hold(connection, on_end, listener);

    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Content-Type", "text/event-stream; charset=utf-8");
    // Asks a proxy in front to pass each event on at once.
    evhttp_add_header(headers, "X-Accel-Buffering", "no");
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    listener->is_chunked = evhttp_find_header(headers, "Transfer-Encoding") != NULL;
    evhttp_clear_headers(headers);
    evhttp_clear_headers(evhttp_request_get_input_headers(request));

    // As with Nchan, the body begins at once, for whoever holds back the headers until it does.
    send_chunk(listener, stream_comment());
    for (const RoomText *text = STAILQ_FIRST(&room->texts); text; text = STAILQ_NEXT(text, later))
        send_chunk(listener, stream_event(text->bytes, text->length));
}

void listeners_tell(Room *room, const char *bytes, size_t length) {
    const Chunk chunk = stream_event(bytes, length);
    const size_t allowed = connections_are_backed_up() ? 0 : MAX_UNSENT_BYTES;
    for (Listener *each = LIST_FIRST(&room->listeners); each; each = LIST_NEXT(each, in_room)) {
        if (connection_unsent_bytes(each->connection) > allowed)
            connection_drop(each->connection);
        else
            send_chunk(each, chunk);
    }
}

void listeners_keep_alive(int64_t now) {
    for (Listener *first;
         (first = TAILQ_FIRST(&listeners)) && now - first->last_sent >= KEEP_ALIVE_MS;)
        send_chunk(first, stream_comment());
}
