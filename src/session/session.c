#include "session/session.h"

#include "base/numbers.h"

// Every change of the board passes here, so that no wait outlives the position it began in.
static void refresh(Session *session) {
    const Game *game = &session->match.game;
    game_board(game, session->attract ? 0 : game->count, &session->board);
    session->since_change_ms = 0;
}

static void seat_players(Session *session) {
    int plays_x = chance_below(session->chance, 2);
    for (int seat = 0; seat < 2; seat++) {
        Name *player = &session->match.players[seat == plays_x ? MARK_X : MARK_O];
        *player = session->entered_names[seat];
        if (!player->text[0])
            name_set(player, seat == 0 ? "Player 1" : "Player 2");
    }
}

void session_start(Session *session) {
    Match *match = &session->match;
    *match = (Match){.game = {.rules = match->game.rules, .first = MARK_X},
                     .versus_computer = match->versus_computer,
                     .clock_started = true};
    if (session->house == HOT_SEAT)
        seat_players(session);
    else
        match->game.first = chance_below(session->chance, 2) == 0 ? MARK_X : MARK_O;
    session->attract = false;
    refresh(session);
}

void session_init(Session *session, House house, Chance chance, double now_ms) {
    *session = (Session){.house = house, .chance = chance, .attract = true, .now_ms = now_ms};
    session->match.game.rules = STANDARD_RULES;
    if (house == CLASSIC)
        session_start(session);
    session->match.clock_started = false;
    refresh(session);
}

static bool in_play(const Session *session) {
    return !session->attract && !session->board.over;
}

bool session_awaits_computer(const Session *session) {
    return in_play(session) && session->match.versus_computer && session->board.turn == MARK_O;
}

bool session_awaits_person(const Session *session) {
    return in_play(session) && !session_awaits_computer(session);
}

static bool clock_runs(const Session *session) {
    return in_play(session) && session->match.clock_started;
}

int session_countdown(const Session *session) {
    if (session->house != HOT_SEAT || !session->board.over)
        return NO_DEADLINE;
    return greater(RESULT_SHOWN_MS - session->since_change_ms, 0);
}

static void place(Session *session, int square) {
    Match *match = &session->match;
    match->game.moves[match->game.count++] = (uint8_t)square;
    match->clock_started = true;
    refresh(session);
}

bool session_play(Session *session, int square) {
    if (!session_awaits_person(session) || !board_can_place(&session->board, square))
        return false;
    place(session, square);
    return true;
}

void session_set_opponent(Session *session, bool versus_computer) {
    if (session->house != CLASSIC || session->match.versus_computer == versus_computer)
        return;
    session->match.versus_computer = versus_computer;
    session_start(session);
}

static int add_time(int total_ms, double passed_ms) {
    return passed_ms < MAX_ELAPSED_MS - total_ms ? total_ms + (int)passed_ms : MAX_ELAPSED_MS;
}

int session_computer_deadline(const Session *session) {
    if (!session_awaits_computer(session))
        return NO_DEADLINE;
    return greater(COMPUTER_PAUSE_MS - session->since_change_ms, 0);
}

void session_advance(Session *session, double now_ms) {
    // A device's clock can be set back, which must not take time away.
    double passed_ms = now_ms > session->now_ms ? now_ms - session->now_ms : 0;
    session->now_ms = now_ms;
    session->since_change_ms = add_time(session->since_change_ms, passed_ms);
    if (clock_runs(session))
        session->match.elapsed_ms = add_time(session->match.elapsed_ms, passed_ms);

    if (session_computer_deadline(session) == 0) {
        int open[MAX_SQUARES], count = board_open_squares(&session->board, open);
        place(session, open[chance_below(session->chance, count)]);
    } else if (session_countdown(session) == 0) {
        session->attract = true;
        refresh(session);
    }
}

int session_next_deadline(const Session *session) {
    int countdown = session_countdown(session);
    if (countdown != NO_DEADLINE)
        return (countdown - 1) % 1000 + 1;
    int next_second = clock_runs(session) ? 1000 - session->match.elapsed_ms % 1000 : NO_DEADLINE;
    return sooner(next_second, session_computer_deadline(session));
}
