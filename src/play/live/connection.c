#include "play/live/connection.h"

// The relay echoes a ping even if nobody answers it. So a stream with nothing in it is dead, as
// after a phone has slept or changed networks.
enum { ANSWER_MS = 3000, PING_MS = 6000, AWAY_MS = 12000, DEAD_MS = 15000 };
enum { FIRST_PAUSE_MS = 500, MOST_DOUBLINGS = 3 };

static void enter(Connection *connection, ConnectionState state) {
    connection->state = state;
    connection->idle_ms = 0;
    if (state == OPENING)
        connection->attempt++;
    if (state == CONNECTED)
        connection->failures = 0;
}

static void post_again(Connection *connection, bool asks_for_answer) {
    connection->pulse.beat = (connection->pulse.beat + 1) % MAX_SERIAL;
    connection->pulse.asks_for_answer = asks_for_answer;
    if (asks_for_answer)
        connection->unpinged_ms = 0;
}

void connection_begin(Connection *connection, const RoomCode *code, int visit) {
    *connection = (Connection){*code, .attempt = connection->attempt, .pulse.visit = visit,
                               .unheard_ms = AWAY_MS};
    enter(connection, OPENING);
}

void connection_opened(Connection *connection) {
    if (connection->state != OPENING)
        return;
    enter(connection, connection->is_silent ? CONNECTED : CATCHING_UP);
    connection->pulse.visit = connection->pulse.visit % MAX_SERIAL + 1;
    post_again(connection, true);
}

void connection_failed(Connection *connection) {
    if (connection->state == CLOSED)
        return;
    connection->failures = lesser(connection->failures + 1, MOST_DOUBLINGS + 1);
    enter(connection, CLOSED);
}

void connection_heard_anyone(Connection *connection, const Pulse *pulse) {
    if (connection->state == CATCHING_UP && pulse->visit == connection->pulse.visit)
        enter(connection, CONNECTED);
    if (connection->state == CONNECTED)
        connection->idle_ms = 0;
}

// An answer asks for none in return, or the two would never stop.
void connection_answer(Connection *connection) {
    if (connection->state == CONNECTED)
        post_again(connection, false);
}

void connection_heard_friend(Connection *connection, const Pulse *pulse) {
    if (connection->state == CONNECTED)
        connection->unheard_ms = 0;
    const Pulse *last = &connection->friends_pulse;
    if (pulse->asks_for_answer && (pulse->visit != last->visit || pulse->beat != last->beat))
        connection_answer(connection);
    connection->friends_pulse = *pulse;
}

static int until_next_attempt(const Connection *connection) {
    int wait_ms =
        connection->state == CLOSED ? FIRST_PAUSE_MS << (connection->failures - 1) : DEAD_MS;
    return wait_ms - connection->idle_ms;
}

static bool can_ping(const Connection *connection) {
    return connection->state >= CATCHING_UP && !connection->is_silent;
}

static int until_ping(const Connection *connection) {
    return PING_MS - lesser(connection->unpinged_ms, connection->unheard_ms);
}

void connection_advance(Connection *connection, int passed_ms) {
    connection->idle_ms = add_time(connection->idle_ms, passed_ms);
    connection->unheard_ms = add_time(connection->unheard_ms, passed_ms);
    connection->unpinged_ms = add_time(connection->unpinged_ms, passed_ms);
    connection->age_ms = add_time(connection->age_ms, passed_ms);
    if (until_next_attempt(connection) > 0) {
        if (can_ping(connection) && until_ping(connection) <= 0)
            post_again(connection, true);
    } else if (connection->state == CLOSED ||
               (connection->is_silent && connection->state == CONNECTED)) {
        enter(connection, OPENING);
    } else {
        connection_failed(connection);
    }
}

int connection_deadline(const Connection *connection) {
    int deadline = until_next_attempt(connection);
    if (can_ping(connection))
        deadline = lesser(deadline, until_ping(connection));
    if (connection->unheard_ms < AWAY_MS)
        deadline = lesser(deadline, AWAY_MS - connection->unheard_ms);
    if (!connection_has_waited(connection))
        deadline = lesser(deadline, ANSWER_MS - connection->age_ms);
    return greater(deadline, 0);
}

bool connection_has_friend(const Connection *connection) {
    return connection->state == CONNECTED && connection->unheard_ms < AWAY_MS;
}

bool connection_has_waited(const Connection *connection) {
    return connection->age_ms >= ANSWER_MS;
}
