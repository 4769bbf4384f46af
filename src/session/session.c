#include "session/session.h"

#include "base/numbers.h"

static bool in_play(const Session *session) {
    return !session->sitting.attract && !session->board.over && !session->review.open;
}

bool session_awaits_computer(const Session *session) {
    return in_play(session) && session->sitting.match.versus_computer &&
           session->board.turn == MARK_O;
}

bool session_awaits_person(const Session *session) {
    return in_play(session) && !session_awaits_computer(session);
}

bool session_clock_runs(const Session *session) {
    return in_play(session) && session->sitting.match.clock_started;
}

const Board *session_shown_board(const Session *session) {
    return session->review.open ? &session->review.board : &session->board;
}

const Match *session_shown_match(const Session *session) {
    return session->review.open ? &session->review.match : &session->sitting.match;
}

void session_new_moment(Session *session) {
    session->moment =
        (Moment){.advice.best = NO_SQUARE, .computer_move = NO_SQUARE, .aimed = NO_SQUARE};
    session->ticket++;
    if (session_awaits_computer(session) && session->sitting.match.level != LEVEL_RANDOM)
        session->seed = (uint32_t)chance_below(session->chance, 1 << 30);
}

static void derive_board(Session *session) {
    const Sitting *sitting = &session->sitting;
    record_board(&sitting->match.game, sitting->attract ? 0 : sitting->match.played,
                 &session->board);
    session->since_change_ms = 0;
}

// Every change of the game passes here, so that no wait or job outlives the position it began in.
void session_refresh(Session *session) {
    derive_board(session);
    session->review.open = false;
    session->unsaved.play = true;
    session_new_moment(session);
}

void session_seat_players(Session *session) {
    bool hot_seat = session->house == HOT_SEAT;
    int plays_x = hot_seat ? chance_below(session->chance, 2) : 0;
    for (int seat = 0; seat < 2; seat++) {
        Name *player = &session->sitting.match.players[seat == plays_x ? MARK_X : MARK_O];
        *player = session->sitting.entered_names[seat];
        if (hot_seat && !player->text[0])
            name_set(player, seat == 0 ? "Player 1" : "Player 2");
    }
}

static void clear_match(Match *match) {
    *match = (Match){.game = {.rules = match->game.rules, .first = MARK_X},
                     .versus_computer = match->versus_computer,
                     .level = match->level};
}

void session_start(Session *session) {
    Sitting *sitting = &session->sitting;
    Match *match = &sitting->match;
    clear_match(match);
    session_seat_players(session);
    if (session->house == CLASSIC)
        match->game.first = session->first_mover != NO_MARK
                                ? session->first_mover
                                : (Mark)chance_below(session->chance, 2);
    match->clock_started = true;
    sitting->attract = sitting->holds_result = false;
    session_refresh(session);
}

void session_init(Session *session, House house, Chance chance, double now_ms) {
    __builtin_memset(session, 0, sizeof *session);
    session->house = house;
    session->chance = chance;
    session->first_mover = NO_MARK;
    session->now_ms = now_ms;
    session->sitting.attract = true;
    session->sitting.match.game.rules = STANDARD_RULES;
    if (house == CLASSIC)
        session_start(session);
    session->sitting.match.clock_started = false;
    session_refresh(session);
    session->unsaved.play = false;
}

static void finish(Session *session) {
    Match *match = &session->sitting.match;
    bool first_ending = !match->counted;
    match->counted = true;
    session->sitting.finished = *match;
    if (!first_ending)
        return;
    score_add(&session->score, match);
    session->score_before_reset.recent_count = 0;
    session->unsaved.games = lesser(session->unsaved.games + 1, MAX_RECENT);
    // Unsaved games are kept in the recent list, so no more than it holds can be merged.
    session->unsaved.whole_score |= session->unsaved.games == MAX_RECENT;
}

void session_moved(Session *session) {
    session->sitting.holds_result = false;
    session_refresh(session);
    session->moment.news = MOVE_MADE;
    if (session->board.over)
        finish(session);
}

static void place(Session *session, int square) {
    Match *match = &session->sitting.match;
    match->game.moves[match->played++] = (uint8_t)square;
    match->game.count = match->played;
    match->clock_started = true;
    session->placed++;
    session_moved(session);
}

bool session_play(Session *session, int square) {
    if (!session_awaits_person(session) || !board_can_place(&session->board, square))
        return false;
    place(session, square);
    return true;
}

void session_aim_or_play(Session *session, int square) {
    if (square == session->moment.aimed)
        session_play(session, square);
    else if (session_awaits_person(session) && board_can_place(&session->board, square))
        session->moment.aimed = square;
}

void session_set_opponent(Session *session, bool versus_computer, Level level) {
    Match *match = &session->sitting.match;
    if (session->house != CLASSIC ||
        (match->versus_computer == versus_computer && match->level == level))
        return;
    match->versus_computer = versus_computer;
    match->level = level;
    session_start(session);
}

void session_set_rules(Session *session, const Rules *rules) {
    Match *match = &session->sitting.match;
    if (rules_equal(&match->game.rules, rules))
        return;
    match->game.rules = *rules;
    if (session->sitting.attract) {
        clear_match(match);
        session_refresh(session);
    } else {
        session_start(session);
    }
}

void session_enter_name(Session *session, int seat, const char *typed) {
    name_set(&session->sitting.entered_names[seat], typed);
    session->unsaved.settings = true;
}

void session_keep_results(Session *session, bool keep) {
    session->sitting.keeps_result = keep;
    session->unsaved.settings = true;
    if (session->board.over)
        session->since_change_ms = 0;
}

bool session_can_restore_score(const Session *session) {
    return session->score.recent_count == 0 && session->score_before_reset.recent_count > 0;
}

void session_reset_score(Session *session) {
    if (session_can_restore_score(session)) {
        session->score = session->score_before_reset;
    } else {
        session->score_before_reset = session->score;
        session->score.tally_count = session->score.recent_count = 0;
    }
    session->unsaved.whole_score = true;
}

int session_countdown(const Session *session) {
    const Sitting *sitting = &session->sitting;
    if (session->house != HOT_SEAT || !session->board.over || sitting->keeps_result ||
        sitting->holds_result)
        return NO_DEADLINE;
    return greater(RESULT_SHOWN_MS - session->since_change_ms, 0);
}

int session_computer_deadline(const Session *session) {
    bool chosen =
        session->sitting.match.level == LEVEL_RANDOM || session->moment.computer_move != NO_SQUARE;
    if (!session_awaits_computer(session) || !chosen)
        return NO_DEADLINE;
    return greater(COMPUTER_PAUSE_MS - session->since_change_ms, 0);
}

static int add_time(int total_ms, double passed_ms) {
    return passed_ms < MAX_ELAPSED_MS - total_ms ? total_ms + (int)passed_ms : MAX_ELAPSED_MS;
}

void session_advance(Session *session, double now_ms) {
    Match *match = &session->sitting.match;
    // A device's clock can be set back, which must not take time away.
    double passed_ms = now_ms > session->now_ms ? now_ms - session->now_ms : 0;
    session->now_ms = now_ms;
    session->since_change_ms = add_time(session->since_change_ms, passed_ms);
    if (session_clock_runs(session))
        match->elapsed_ms = add_time(match->elapsed_ms, passed_ms);

    if (session_computer_deadline(session) == 0) {
        place(session, match->level == LEVEL_RANDOM ? random_move(&session->board, session->chance)
                                                    : session->moment.computer_move);
    } else if (session_countdown(session) == 0) {
        // A review that is open stays so, with attract mode behind it.
        session->sitting.attract = session->unsaved.play = true;
        derive_board(session);
    }
}

int session_next_deadline(const Session *session) {
    int countdown = session_countdown(session);
    if (countdown != NO_DEADLINE)
        return (countdown - 1) % 1000 + 1;
    int next_second =
        session_clock_runs(session) ? 1000 - session->sitting.match.elapsed_ms % 1000 : NO_DEADLINE;
    return sooner(next_second, session_computer_deadline(session));
}
