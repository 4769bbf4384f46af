#include "view/status.h"

#include "notation/squares.h"
#include "view/teaching.h"

const char *direction_name(Direction direction) {
    return direction == ALONG_ROW ? "row" : direction == ALONG_COLUMN ? "column" : "diagonal";
}

void status_player(Text *text, const Match *match, Mark mark) {
    if (match->players[mark].text[0])
        name_show(text, &match->players[mark]);
    else
        text_add(text, mark_name(mark));
}

void status_result(Text *text, House house, const Match *match, const Board *end) {
    if (end->winner == NO_MARK) {
        text_add(text, house == HOT_SEAT ? "tie game" : "Tie: cat's game");
    } else {
        status_player(text, match, end->winner);
        text_add(text, " wins!");
    }
}

void status_headline(Text *text, const Session *session) {
    const Board *board = &session->board;
    const Match *match = &session->sitting.match;
    if (session->review.open) {
        text_format(text, "Review: move %d of %d", session->review.step,
                    session->review.match.played);
    } else if (session->sitting.attract) {
        text_add(text, "Press Start game to play");
    } else if (board->over) {
        status_result(text, session->house, match, board);
    } else if (match->players[board->turn].text[0]) {
        status_player(text, match, board->turn);
        text_format(text, " (%s) to move", mark_name(board->turn));
    } else {
        text_format(text, "It is %s's turn", mark_name(board->turn));
    }
}

void status_last_move(Text *text, const Session *session) {
    const Board *board = &session->board;
    const Rules *rules = &board->rules;
    const Match *match = &session->sitting.match;
    if (session->moment.news == MOVE_UNDONE)
        text_format(text, "Took back %s.",
                    square_name(rules, match->game.moves[match->played]).text);
    if (session->moment.news != MOVE_MADE || board->last == NO_SQUARE)
        return;
    status_player(text, match, other_mark(board->turn));
    text_format(text, " played %s", square_name(rules, board->last).text);
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    for (int i = 0; i < count; i++)
        text_format(text, "%s the %s from %s to %s", i == 0 ? ", completing" : " and",
                    direction_name(runs[i].direction), square_name(rules, runs[i].from).text,
                    square_name(rules, runs[i].to).text);
    text_add_char(text, '.');
}

void status_lesson(Text *text, const Session *session) {
    const Review *review = &session->review;
    const Moment *moment = &session->moment;
    if (review->open && review->step > 0) {
        text_add_char(text, ' ');
        teach_review_move(text, review, review->step - 1);
    } else if (moment->aimed != NO_SQUARE) {
        text_format(text, " Tap %s again to place your mark",
                    square_name(&session->board.rules, moment->aimed).text);
    } else if (moment->hint_wanted && moment->advice.best != NO_SQUARE) {
        text_add(text, " Hint: ");
        teach_hint(text, &session->board, &moment->advice);
    }
}

void status_prompt(Text *text, const Session *session) {
    const Board *board = &session->board;
    bool taught =
        session->review.open || session->moment.aimed != NO_SQUARE || session->moment.hint_wanted;
    if (taught)
        return;
    if (session_awaits_computer(session))
        text_add(text, "The computer is thinking…");
    else if (board->over && session->house == CLASSIC)
        text_add(text, "Would you like to play again?");
    else if (!board->over && !rules_equal(&board->rules, &STANDARD_RULES))
        text_format(text, "%d in a row %s", board->rules.line,
                    board->rules.misere ? "loses" : "wins");
}

void status_clock(Text *text, int elapsed_ms) {
    int seconds = elapsed_ms / 1000, minutes = seconds / 60;
    if (minutes < 60)
        text_format(text, "%d:%02d", minutes, seconds % 60);
    else
        text_format(text, "%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}
