#include "session/history.h"

static bool computer_moves_at(const Match *match, int index) {
    return match->versus_computer && record_mover(&match->game, index) == MARK_O;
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
    session->moment.news = MOVE_UNDONE;
}

void session_redo(Session *session) {
    if (!session_can_redo(session))
        return;
    Match *match = &session->sitting.match;
    match->played++;
    if (match->played < match->game.count && computer_moves_at(match, match->played))
        match->played++;
    session_moved(session);
}

static void replace_match(Session *session, const Match *match, bool shelve_last) {
    Sitting *sitting = &session->sitting;
    if (!sitting->attract)
        shelf_put(&sitting->shelf, &sitting->match, shelve_last);
    sitting->match = *match;
    sitting->attract = sitting->holds_result = false;
    session_refresh(session);
}

void session_open(Session *session, const Record *game, bool versus_computer) {
    Sitting *sitting = &session->sitting;
    Match *match = &sitting->match;
    Match opened = {.game = *game,
                    .played = game->count,
                    .versus_computer = versus_computer,
                    .level = match->level};
    bool replies = !sitting->attract && !session->board.over && !match->versus_computer &&
                   match->played > 0 && match_continues(&opened, match);
    if (replies) {
        // A friend's answer: the same players, clock and entry in the score. The game as it stood
        // can be brought back too, unless that would bury a different one.
        if (sitting->shelf.count == 0 || match->played < match->game.count)
            shelf_put(&sitting->shelf, match, false);
        match->game = *game;
        match->played = game->count;
        session_moved(session);
    } else if (sitting->finished.played > 0 && match_stands_as(&opened, &sitting->finished)) {
        replace_match(session, &sitting->finished, false);
    } else {
        // A game that was finished elsewhere is not scored here.
        opened.counted = match_is_over(&opened);
        replace_match(session, &opened, false);
        session_seat_players(session);
        session_moved(session);
    }
    sitting->holds_result = session->board.over;
}

void session_try_again(Session *session) {
    if (!session->review.open || session->review.step == 0)
        return;
    Match resumed = session->review.match;
    resumed.played = resumed.game.count = session->review.step - 1;
    replace_match(session, &resumed, false);
}

void session_bring_back(Session *session) {
    if (session->sitting.shelf.count == 0)
        return;
    Match returning;
    shelf_take(&session->sitting.shelf, &returning);
    replace_match(session, &returning, true);
}
