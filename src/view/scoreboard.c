#include "view/scoreboard.h"

#include "view/control.h"
#include "view/status.h"

void scoreboard_summary(Text *text, const Session *session, const char *separator) {
    const Match *match = &session->sitting.match;
    const Tally *x = score_find(&session->score, tally_name(match, MARK_X));
    if (match->versus_computer) {
        text_format(text, "You %d%s%s %d", x->wins, separator, level_title(match->level),
                    x->losses);
    } else if (string_equal(tally_name(match, MARK_X), tally_name(match, MARK_O))) {
        status_player(text, match, MARK_X);
        text_format(text, " %d", x->wins);
    } else {
        status_player(text, match, MARK_X);
        text_format(text, " %d%s", x->wins, separator);
        status_player(text, match, MARK_O);
        text_format(text, " %d", score_find(&session->score, tally_name(match, MARK_O))->wins);
    }
    // In Hot seat each name has its own ties, some of them with other people.
    if (session->house == CLASSIC)
        text_format(text, "%sties %d", separator, x->ties);
}

static void write_tally(Text *json, House house, const Tally *tally) {
    char buffer[SENTENCE_BYTES];
    Text who = TEXT_OVER(buffer);
    Level level = house == CLASSIC ? level_named(tally->name.text) : LEVELS;
    if (level < LEVELS)
        text_format(&who, "You v %s", level_title(level));
    else
        name_show(&who, &tally->name);
    row_open(json, "");
    row_text(json, buffer);
    row_number(json, tally->wins);
    row_number(json, tally->losses);
    row_number(json, tally->ties);
    row_close(json);
}

static void write_recent(Text *json, const Match *match) {
    Board board;
    match_board(match, &board);
    char buffer[SENTENCE_BYTES];
    Text text = TEXT_OVER(buffer);
    if (match->versus_computer) {
        text_format(&text, "You %s %s",
                    board.winner == MARK_X   ? "beat"
                    : board.winner == MARK_O ? "lost to"
                                             : "tied with",
                    level_title(match->level));
    } else {
        Mark first = board.winner == MARK_O ? MARK_O : MARK_X;
        status_player(&text, match, first);
        text_add(&text, board.winner == NO_MARK ? " tied with " : " beat ");
        status_player(&text, match, other_mark(first));
    }
    row_open(json, "");
    row_text(json, buffer);
    text = TEXT_OVER(buffer);
    text_format(&text, " %d × %d · ", board.rules.width, board.rules.height);
    status_clock(&text, match->elapsed_ms);
    row_text(json, buffer);
    row_close(json);
}

void scoreboard_write(Text *json, const Session *session) {
    const Score *score = &session->score;
    bool empty = score->recent_count == 0, restorable = session_can_restore_score(session);
    char buffer[SENTENCE_BYTES];
    Text summary = TEXT_OVER(buffer);
    bool seated = session->house == CLASSIC || session->sitting.match.players[MARK_X].text[0];
    if (!empty && seated)
        scoreboard_summary(&summary, session, " · ");
    control_text(json, "score-summary", buffer);
    control_flag(json, "no-score", "hidden", !empty);
    control_flag(json, "score", "hidden", empty);
    control_text(json, "reset-score", restorable ? "Undo reset" : "Reset score");
    control_enabled(json, "reset-score", !empty || restorable);
    rows_open(json, "tallies");
    for (int i = 0; i < score->tally_count; i++)
        write_tally(json, session->house, &score->tallies[i]);
    rows_close(json);
    rows_open(json, "recent");
    for (int i = 0; i < score->recent_count; i++)
        write_recent(json, &score->recent[i]);
    rows_close(json);
}
