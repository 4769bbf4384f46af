// Plays games through a relay on loopback, each at a move a second, for bench/relay.js.
// Usage: relay_load PORT GAMES SECONDS
// It prints a line once everyone listens, and another with the figures, and after each it waits
// for a line, so that the relay can be measured as it stands.
#include <arpa/inet.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { SECOND_US = 1000000, MOVE_BYTES = 120, GAMES_AN_ADDRESS = 500, GRACE_SECONDS = 3 };

typedef struct {
    struct evbuffer *input;
    long next_move;
} Player;

static struct event_base *base;
static long games, moves, posted, received, start_us;
static int *posters;
static long *delays_us;

static void require(int holds, const char *what) {
    if (holds)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

static long now_us(void) {
    static time_t first;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!first)
        first = now.tv_sec;
    return (now.tv_sec - first) * SECOND_US + now.tv_nsec / 1000;
}

// The games come from several loopback addresses, as they would from several schools.
static int connect_game(int port, long game) {
    struct sockaddr_in from = {.sin_family = AF_INET}, to = from;
    from.sin_addr.s_addr = htonl(INADDR_LOOPBACK + 1 + (uint32_t)(game / GAMES_AN_ADDRESS));
    to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    to.sin_port = htons((uint16_t)port);
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    require(fd >= 0, "socket");
    require(bind(fd, (struct sockaddr *)&from, sizeof from) == 0, "bind");
    require(connect(fd, (struct sockaddr *)&to, sizeof to) == 0, "connect");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

static void on_answer(evutil_socket_t fd, short events, void *unused) {
    (void)events, (void)unused;
    char answer[1024];
    require(read(fd, answer, sizeof answer) > 0, "a poster was cut off");
}

// A move counts only if it is the next one, so a lost, repeated or late one shows in the total.
static void on_events(evutil_socket_t fd, short events, void *context) {
    (void)events;
    Player *player = context;
    char bytes[4096];
    const ssize_t length = read(fd, bytes, sizeof bytes);
    require(length > 0, "a listener was cut off");
    evbuffer_add(player->input, bytes, length);
    for (char *line; (line = evbuffer_readln(player->input, NULL, EVBUFFER_EOL_LF)); free(line)) {
        char *rest;
        if (strncmp(line, "data: ", 6) != 0)
            continue;
        require(strtol(line + 6, &rest, 10) == player->next_move++, "a move was out of order");
        delays_us[received++] = now_us() - strtol(rest, NULL, 10);
    }
    if (received == 2 * moves)
        event_base_loopbreak(base);
}

static void send_text(int fd, const char *text) {
    require(write(fd, text, strlen(text)) == (ssize_t)strlen(text), "write");
}

static void listen_to(int port, long game, Player *player) {
    char text[1024];
    const int fd = connect_game(port, game);
    snprintf(text, sizeof text,
             "GET /live/game%08ld HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n",
             game);
    send_text(fd, text);
    require(read(fd, text, sizeof text) > 12 && memcmp(text + 9, "200", 3) == 0, "no stream");
    player->input = evbuffer_new();
    event_add(event_new(base, fd, EV_READ | EV_PERSIST, on_events, player), NULL);
}

// The games' moves are spread evenly over each second.
static void post_due_moves(evutil_socket_t none, short events, void *unused) {
    (void)none, (void)events, (void)unused;
    for (; posted < moves && start_us + posted * SECOND_US / games <= now_us(); posted++) {
        char text[512];
        snprintf(text, sizeof text,
                 "POST /live/game%08ld HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n"
                 "Content-Length: %d\r\n\r\n%09ld %-*ld",
                 posted % games, MOVE_BYTES, posted / games, MOVE_BYTES - 10, now_us());
        send_text(posters[posted % games], text);
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const long *)a > *(const long *)b) - (*(const long *)a < *(const long *)b);
}

static void await_line(void) {
    fflush(stdout);
    getchar();
}

int main(int count, char **arguments) {
    const long seconds = count == 4 ? strtol(arguments[3], NULL, 10) : 0;
    games = count == 4 ? strtol(arguments[2], NULL, 10) : 0;
    if (games < 1 || seconds < 1) {
        fputs("Usage: relay_load PORT GAMES SECONDS\n", stderr);
        return 2;
    }
    const int port = (int)strtol(arguments[1], NULL, 10);
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    struct event_config *config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER);
    base = event_base_new_with_config(config);
    event_config_free(config);
    moves = games * seconds;
    static Player *players;
    players = calloc(2 * games, sizeof *players);
    posters = calloc(games, sizeof *posters);
    delays_us = calloc(2 * moves, sizeof *delays_us);
    require(players && posters && delays_us, "calloc");

    for (long i = 0; i < 2 * games; i++)
        listen_to(port, i / 2, &players[i]);
    puts("listening");
    await_line();

    for (long game = 0; game < games; game++) {
        posters[game] = connect_game(port, game);
        event_add(event_new(base, posters[game], EV_READ | EV_PERSIST, on_answer, NULL), NULL);
    }
    start_us = now_us() + SECOND_US / 2;
    event_add(event_new(base, -1, EV_PERSIST, post_due_moves, NULL), &(struct timeval){0, 1000});
    event_base_loopexit(base, &(struct timeval){seconds + GRACE_SECONDS, 0});
    event_base_dispatch(base);

    qsort(delays_us, received, sizeof *delays_us, ascending);
    printf("{\"moves\": %ld, \"lost\": %ld, \"medianUs\": %ld, \"p99Us\": %ld}\n", moves,
           2 * moves - received, delays_us[received / 2], delays_us[received * 99 / 100]);
    await_line();
    return EXIT_SUCCESS;
}
