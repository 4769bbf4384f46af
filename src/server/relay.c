#include "server/relay.h"

#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>

#include "server/answer.h"
#include "server/listeners.h"
#include "server/now.h"

static int max_listeners;

const char *relay_room_in(const char *path) {
    static const char FOLDER[] = "/live";
    const size_t length = strlen(FOLDER);
    const char *slash = strrchr(path, '/');
    if (!slash || (size_t)(slash - path) < length)
        return NULL;
    return memcmp(slash - length, FOLDER, length) == 0 && is_room_name(slash + 1) ? slash + 1
                                                                                  : NULL;
}

void relay_fit(int max_connections) {
    max_listeners = max_connections * MAX_LISTENERS / MAX_CONNECTIONS;
    if (max_listeners < MAX_LISTENERS)
        fprintf(stderr, "The system allows %d open files, so only %d can listen at once.\n",
                max_connections, max_listeners);
}

static void post(struct evhttp_request *request, Room *room, int64_t now) {
    if (!rate_allows(&room->posts, ROOM_POSTS_A_SECOND, ROOM_BURST, now)) {
        refuse(request, HTTP_TOO_MANY, "Too many posts to this room.");
        return;
    }
    char text[MAX_TEXT_BYTES];
    const size_t length =
        evbuffer_remove(evhttp_request_get_input_buffer(request), text, sizeof text);
    listeners_tell(room, text, length);
    room_add_text(room, text, length, now);
    evhttp_send_reply(request, room->listener_count > 0 ? HTTP_CREATED : HTTP_TAKEN, NULL, NULL);
}

static void subscribe(struct evhttp_request *request, Connection *connection, Room *room) {
    if (room->listener_count >= MAX_ROOM_LISTENERS)
        refuse(request, HTTP_SERVUNAVAIL, "Too many listeners in this room.");
    else if (connection_address(connection)->listeners >= MAX_ADDRESS_LISTENERS)
        refuse(request, HTTP_SERVUNAVAIL, "Too many listeners at this address.");
    else if (listeners_count() >= max_listeners || connections_are_backed_up())
        refuse(request, HTTP_SERVUNAVAIL, "Too many listeners.");
    else
        listener_start(request, connection, room);
}

void relay_answer(struct evhttp_request *request, Connection *connection, const char *name) {
    const enum evhttp_cmd_type method = evhttp_request_get_command(request);
    const int64_t now = now_ms();
    Rate *rate = &connection_address(connection)->requests;
    answer_header(request, "Cache-Control", "no-store");
    if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_POST) {
        answer_header(request, "Allow", "GET, POST");
        refuse(request, HTTP_BADMETHOD, "A room takes GET and POST.");
        return;
    }
    if (!rate_allows(rate, ADDRESS_REQUESTS_A_SECOND, ADDRESS_BURST, now)) {
        refuse(request, HTTP_TOO_MANY, "Too many requests from this address.");
        return;
    }
    Room *room = room_open(name);
    if (!room) {
        refuse(request, HTTP_SERVUNAVAIL, "No space for another room.");
        return;
    }
    if (method == EVHTTP_REQ_POST)
        post(request, room, now);
    else
        subscribe(request, connection, room);
    room_release(room);
}
