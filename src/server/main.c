// tictactoe-server: the site and the relay, on one thread.
#include <arpa/inet.h>
#include <errno.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/answer.h"
#include "server/fail.h"
#include "server/files.h"
#include "server/lan.h"
#include "server/listeners.h"
#include "server/now.h"
#include "server/options.h"
#include "server/relay.h"
#include "server/site.h"

static void on_request(struct evhttp_request *request, void *unused) {
    (void)unused;
    Connection *connection = connection_heard(request);
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    if (!path || path[0] != '/') {
        refuse(request, HTTP_BADREQUEST, "A path begins with a slash.");
        return;
    }
    const char *room = relay_room_in(path);
    if (room)
        relay_answer(request, connection, room);
    else
        files_answer(request, path);
}

static void on_tick(evutil_socket_t none, short events, void *unused) {
    (void)none, (void)events, (void)unused;
    const int64_t now = now_ms();
    connections_drop_overdue(now);
    listeners_keep_alive(now);
    rooms_forget_silent(now);
    addresses_forget_idle(now);
}

static void on_signal(evutil_socket_t number, short events, void *base) {
    (void)number, (void)events;
    event_base_loopexit(base, NULL);
}

// Writes the port that it got into the options.
static struct evconnlistener *listen_as_asked(struct event_base *base, Options *options) {
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)options->port),
        .sin_addr.s_addr = htonl(options->lan ? INADDR_ANY : INADDR_LOOPBACK),
    };
    socklen_t size = sizeof address;
    struct evconnlistener *listener =
        evconnlistener_new_bind(base, NULL, NULL, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE,
                                SOMAXCONN, (struct sockaddr *)&address, (int)size);
    if (!listener)
        fail(EXIT_FAILURE, "cannot listen on port %d: %s; choose another with --port",
             options->port, strerror(errno));
    const int socket = evconnlistener_get_fd(listener);
    getsockname(socket, (struct sockaddr *)&address, &size);
    options->port = ntohs(address.sin_port);

    // Connections inherit these. A move leaves at once, and a device that has stopped
    // acknowledging is given up in seconds, and not in a quarter of an hour.
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
#ifdef TCP_USER_TIMEOUT
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){PATIENCE_MS}, sizeof(int));
#endif
    return listener;
}

static struct evhttp *serve(struct event_base *base, struct evconnlistener *listener) {
    struct evhttp *http = evhttp_new(base);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_max_body_size(http, MAX_TEXT_BYTES);
    evhttp_set_default_content_type(http, NULL);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                         EVHTTP_REQ_PUT | EVHTTP_REQ_DELETE | EVHTTP_REQ_OPTIONS);
    evhttp_set_gencb(http, on_request, NULL);
    relay_fit(connections_watch(http, evhttp_bind_listener(http, listener)));
    return http;
}

// With epoll, the changes to a socket's events in one turn then take one system call.
static struct event_base *new_event_loop(void) {
    struct event_config *config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

int main(int count, char **arguments) {
    Options options = options_read(count, arguments);
    site_load(options.site);

    signal(SIGPIPE, SIG_IGN);
    struct event_base *base = new_event_loop();
    struct evhttp *http = serve(base, listen_as_asked(base, &options));
    struct event *events[] = {
        event_new(base, -1, EV_PERSIST, on_tick, NULL),
        evsignal_new(base, SIGINT, on_signal, base),
        evsignal_new(base, SIGTERM, on_signal, base),
        evsignal_new(base, SIGHUP, on_signal, base),
    };
    const size_t event_count = sizeof events / sizeof(struct event *);
    for (size_t i = 0; i < event_count; i++)
        event_add(events[i], i == 0 ? &(struct timeval){.tv_usec = 250000} : NULL);

    // An invitation made at the loopback address would open on no other device.
    if (!options.lan || !lan_print_addresses(options.port)) {
        printf("On this computer: http://127.0.0.1:%d/\n", options.port);
        puts(options.lan ? "This computer is on no network, so other devices cannot reach it yet."
                         : "Other devices cannot connect without --lan.");
    }
    puts("Ctrl-C stops the server.");
    fflush(stdout);
    event_base_dispatch(base);

    evhttp_free(http);
    for (size_t i = 0; i < event_count; i++)
        event_free(events[i]);
    event_base_free(base);
    return EXIT_SUCCESS;
}
