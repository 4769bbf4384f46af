#include "server/listeners.h"

#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

#include "server/buffers.h"
#include "server/fail.h"
#include "server/now.h"

typedef struct Listener {
    struct evhttp_request *request;
    Connection *connection;
    Room *room;
    int64_t last_sent;
    LIST_ENTRY(Listener) in_room;
    TAILQ_ENTRY(Listener) by_last_sent;
} Listener;

static TAILQ_HEAD(, Listener) listeners = TAILQ_HEAD_INITIALIZER(listeners);
static int count;

static const char COMMENT[] = ":\n\n";
static const char FIELD[] = "data: ";

int listeners_count(void) {
    return count;
}

static void send_bytes(Listener *listener, const char *bytes, size_t length) {
    TAILQ_REMOVE(&listeners, listener, by_last_sent);
    TAILQ_INSERT_TAIL(&listeners, listener, by_last_sent);
    listener->last_sent = now_ms();

    struct evbuffer *chunk = evbuffer_new();
    evbuffer_add(chunk, bytes, length);
    evhttp_send_reply_chunk(listener->request, chunk);
    evbuffer_free(chunk);
}

// Each line of the text is a field of one event. The result lasts until the next call.
static const char *as_event(const char *text, size_t length, size_t *event_length) {
    static char event[(MAX_TEXT_BYTES + 1) * sizeof FIELD + 1];
    char *end = stpcpy(event, FIELD);
    for (size_t i = 0; i < length; i++) {
        *end++ = text[i];
        if (text[i] == '\n')
            end = stpcpy(end, FIELD);
    }
    *end++ = '\n';
    *end++ = '\n';
    *event_length = end - event;
    return event;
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
    evhttp_clear_headers(headers);
    evhttp_clear_headers(evhttp_request_get_input_headers(request));

    // As with Nchan, the body begins at once, for whoever holds back the headers until it does.
    send_bytes(listener, COMMENT, strlen(COMMENT));
    for (const RoomText *text = STAILQ_FIRST(&room->texts); text; text = STAILQ_NEXT(text, later)) {
        size_t length;
        const char *event = as_event(text->bytes, text->length, &length);
        send_bytes(listener, event, length);
    }
}

void listeners_tell(Room *room, const char *bytes, size_t length) {
    const char *event = as_event(bytes, length, &length);
    const size_t allowed = buffers_are_full() ? MAX_TEXT_BYTES : MAX_UNSENT_BYTES;
    for (Listener *each = LIST_FIRST(&room->listeners); each; each = LIST_NEXT(each, in_room)) {
        if (connection_unsent_bytes(each->connection) > allowed)
            connection_drop(each->connection);
        else
            send_bytes(each, event, length);
    }
}

void listeners_keep_alive(int64_t now) {
    for (Listener *first;
         (first = TAILQ_FIRST(&listeners)) && now - first->last_sent >= KEEP_ALIVE_MS;)
        send_bytes(first, COMMENT, strlen(COMMENT));
}
