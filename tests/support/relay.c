#include "support/relay.h"

enum { STREAMS = 4, KEPT = 8, MOST_WAITING = 64 };

typedef struct {
    int count;
    char at[MOST_WAITING][LIVE_MESSAGE_BYTES];
} Messages;

typedef struct {
    Window *window;
    int attempt; // 0 while it is closed
    char posted[LIVE_MESSAGE_BYTES];
    Messages waiting;
} Stream;

static Stream streams[STREAMS];
static Messages history;
static bool is_down;

static void remove_message(Messages *messages, int index) {
    for (messages->count--; index < messages->count; index++)
        memcpy(messages->at[index], messages->at[index + 1], strlen(messages->at[index + 1]) + 1);
}

static void add_message(Messages *messages, const char *message, int most) {
    if (messages->count == most)
        remove_message(messages, 0);
    memcpy(messages->at[messages->count++], message, strlen(message) + 1);
}

static Stream *stream_of(const Window *window) {
    Stream *stream = streams;
    while (stream->window && stream->window != window)
        stream++;
    return stream;
}

static const Connection *connection_of(const Window *window) {
    return &turns_of(window->app.plays)->connection;
}

static void report(Window *window, const char *action, const char *message) {
    char text[TAB_NAME_BYTES + LIVE_MESSAGE_BYTES];
    snprintf(text, sizeof text, "%s\t%s", window->app.plays->tab->name, message);
    act(window, action, text);
}

void relay_reset(void) {
    for (Stream *stream = streams; stream < streams + STREAMS; stream++) {
        stream->window = NULL;
        stream->attempt = stream->waiting.count = 0;
    }
    history.count = 0;
    is_down = false;
}

void relay_set_down(bool down) {
    is_down = down;
    history.count = down ? 0 : history.count;
}

const char *relay_message_of(const Window *window) {
    static char message[LIVE_MESSAGE_BYTES];
    Text text = TEXT_OVER(message);
    message_write(&text, game_of(window->app.plays), connection_of(window)->pulse);
    assert_false(text.overflowed);
    return message;
}

static bool wants_stream(const Window *window) {
    return window->open && connection_of(window)->code.text[0] &&
           connection_of(window)->state != CLOSED;
}

void relay_serve(Window *window) {
    Stream *stream = stream_of(window);
    const Connection *connection = connection_of(window);
    stream->window = window;
    if (is_down && wants_stream(window))
        report(window, "stream-failed", "");
    if (!wants_stream(window)) {
        stream->attempt = stream->waiting.count = 0;
        return;
    }
    if (connection->state == OPENING) {
        stream->attempt = connection->attempt;
        stream->posted[0] = '\0';
        stream->waiting.count = 0;
        for (int i = 0; i < history.count; i++)
            add_message(&stream->waiting, history.at[i], MOST_WAITING);
        report(window, "stream-opened", "");
    }
    if (connection->is_silent || string_equal(stream->posted, relay_message_of(window)))
        return;
    snprintf(stream->posted, sizeof stream->posted, "%s", relay_message_of(window));
    add_message(&history, stream->posted, KEPT);
    for (Stream *listener = streams; listener < streams + STREAMS; listener++)
        if (listener->attempt)
            add_message(&listener->waiting, stream->posted, MOST_WAITING);
}

int relay_waiting(const Window *window) {
    return stream_of(window)->waiting.count;
}

void relay_lose(const Window *window, int index) {
    remove_message(&stream_of(window)->waiting, index);
}

void relay_inject(Window *window, const char *message) {
    report(window, "stream-message", message);
}

void relay_deliver(Window *window, int index, bool keep) {
    relay_inject(window, stream_of(window)->waiting.at[index]);
    if (!keep)
        relay_lose(window, index);
    relay_serve(window);
}

void relay_flush(void) {
    for (int rounds = 0, delivered = 1; delivered > 0; rounds++) {
        assert_true(rounds < 20);
        delivered = 0;
        for (Stream *stream = streams; stream < streams + STREAMS && stream->window; stream++)
            relay_serve(stream->window);
        for (Stream *stream = streams; stream < streams + STREAMS && stream->window; stream++)
            for (; stream->waiting.count > 0; delivered++)
                relay_deliver(stream->window, 0, false);
    }
}

void relay_wait(int duration_ms) {
    while (duration_ms > 0) {
        int step_ms = duration_ms;
        for (Stream *stream = streams; stream < streams + STREAMS && stream->window; stream++)
            if (stream->window->open)
                step_ms = sooner(step_ms, app_next_deadline(&stream->window->app));
        step_ms = greater(step_ms, 1);
        world.now_ms += step_ms;
        duration_ms -= step_ms;
        for (Stream *stream = streams; stream < streams + STREAMS && stream->window; stream++)
            if (stream->window->open)
                act(stream->window, "tick", "");
        relay_flush();
    }
}

void open_site(Window *window, const char *fragment) {
    if (window->open)
        reload(window);
    else
        reopen(window);
    act(window, "may-have-relay", "");
    act(window, "follow", fragment);
    relay_serve(window);
}
