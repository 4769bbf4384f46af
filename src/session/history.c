#include "session/history.h"

static bool computer_moves_at(const Match *match, int index) {
    return match->versus_computer && game_mover(&match->game, index) == MARK_O;
}

// The index of the latest move that a person made, or -1.
static int undo_target(const Match *match) {
    int target = match->played - 1;
    return target >= 0 && computer_moves_at(match, target) ? target - 1 : target;
}

static bool shows_game(const Session *session) {
    return !session->sitting.attract && !session->review.open;
}

bool session_can_undo(const Session *session) {
    return shows_game(session) && undo_target(&session->sitting.match) >= 0;
}

bool session_can_redo(const Session *session) {
    return shows_game(session) && session->sitting.match.played < session->sitting.match.game.count;
}

void session_undo(Session *session) {
    if (!session_can_undo(session))
        return;
    session->sitting.match.played = undo_target(&session->sitting.match);
    session_refresh(session);
}

void session_redo(Session *session) {
    if (!session_can_redo(session))
        return;
    Match *match = &session->sitting.match;
    match->played++;
    if (match->played < match->game.count && computer_moves_at(match, match->played))
        match->played++;
    session_refresh(session);
}

static bool continues(const Game *game, const Match *earlier) {
    bool same = rules_equal(&game->rules, &earlier->game.rules) &&
                game->first == earlier->game.first && game->count >= earlier->played;
    for (int i = 0; same && i < earlier->played; i++)
        same = game->moves[i] == earlier->game.moves[i];
    return same;
}

static void replace_match(Session *session, const Match *match) {
    Sitting *sitting = &session->sitting;
    bool in_progress = !sitting->attract && !session->board.over && sitting->match.played > 0;
    // A friend's reply loses nothing, so it must not push out a game that was set aside before.
    bool only_continues = sitting->replaced.played > 0 && continues(&match->game, &sitting->match);
    if (in_progress && !only_continues)
        sitting->replaced = sitting->match;
    sitting->match = *match;
    sitting->attract = sitting->holds_result = false;
    session_refresh(session);
}

void session_open(Session *session, const Game *game, bool versus_computer) {
    Sitting *sitting = &session->sitting;
    Match opened = {.game = *game,
                    .played = game->count,
                    .versus_computer = versus_computer,
                    .level = sitting->match.level};
    bool keeps_seats =
        session->house == HOT_SEAT && !sitting->attract && continues(game, &sitting->match);
    if (keeps_seats)
        __builtin_memcpy(opened.players, sitting->match.players, sizeof opened.players);
    replace_match(session, &opened);
    if (!keeps_seats)
        session_seat_players(session);
    if (!session->board.over)
        return;
    // It was not played here, so it is not scored here.
    sitting->match.counted = sitting->holds_result = true;
    sitting->finished = sitting->match;
}

void session_try_again(Session *session) {
    if (!session->review.open || session->review.step == 0)
        return;
    Match resumed = session->review.match;
    resumed.played = resumed.game.count = session->review.step - 1;
    replace_match(session, &resumed);
}

void session_bring_back(Session *session) {
    Match returning = session->sitting.replaced;
    if (returning.played == 0)
        return;
    session->sitting.replaced.played = 0;
    replace_match(session, &returning);
}
