#include "view/page.h"

#include "base/json.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "view/control.h"
#include "view/options.h"
#include "view/scoreboard.h"
#include "view/status.h"
#include "view/table.h"
#include "view/tools.h"

static void write_sentence(Text *json, const char *name, void (*write)(Text *, const Session *),
                           const Session *session) {
    char buffer[SENTENCE_BYTES];
    Text text = TEXT_OVER(buffer);
    write(&text, session);
    control_text(json, name, buffer);
}

static void write_status(Text *json, const Session *session) {
    write_sentence(json, "last-move", status_last_move, session);
    write_sentence(json, "headline", status_headline, session);
    write_sentence(json, "lesson", status_lesson, session);
    write_sentence(json, "prompt", status_prompt, session);

    const Board *board = &session->board;
    char buffer[32];
    Text text = TEXT_OVER(buffer);
    Mark featured = session->review.open ? NO_MARK : board->over ? board->winner : board->turn;
    text_format(&text, "headline %s%s", featured == NO_MARK ? "tie" : mark_symbol(featured),
                board->over && !session->review.open ? " ended" : "");
    control_string(json, "headline", "className", buffer);

    text = TEXT_OVER(buffer);
    status_clock(&text, session_shown_match(session)->elapsed_ms);
    control_text(json, "clock", buffer);
}

static void write_classic(Text *json, const Session *session) {
    const Match *match = &session->sitting.match;
    control_flag(json, "versus-player", "checked", !match->versus_computer);
    control_flag(json, "versus-computer", "checked", match->versus_computer);
    control_string(json, "level", "value", level_name(match->level));
    control_flag(json, "play-again", "disabled", !session->board.over);
}

// As an input's default, a name shows until the player types, and never moves their caret.
static void write_hot_seat(Text *json, const Session *session) {
    control_string(json, "first-name", "defaultValue", session->sitting.entered_names[0].text);
    control_string(json, "second-name", "defaultValue", session->sitting.entered_names[1].text);
}

static void write_messages(Text *json, const App *app) {
    control_text(json, "notice", app->notice);
    control_flag(json, "dismiss", "hidden", !app->notice[0]);
    control_text(json, "open-problem", app->dialog_problem);
    control_flag(json, "open-dialog", "modal", app->dialog == OPEN_DIALOG);
    control_flag(json, "copy-dialog", "modal", app->dialog == COPY_DIALOG);
}

// Between games, Hot seat shares the one that has just left the canvas.
static void write_fragment(Text *json, const Session *session) {
    const Match *match = session_shown_match(session);
    char buffer[RECORD_BYTES + 16];
    Text text = TEXT_OVER(buffer);
    text_format(&text, "%s/", house_name(session->house));
    record_write(&text, &match->game, match->played);
    json_string(json, "fragment", buffer);
}

// The pitches, in hertz, for the latest mark: one note, or a short tune at the end.
static void write_sound(Text *json, const App *app) {
    const Board *board = &app->sessions[app->tab].board;
    json_number(json, "placed", app->sessions[CLASSIC].placed + app->sessions[HOT_SEAT].placed);
    json_raw(json, "notes",
             !app->sounds || board->last == NO_SQUARE ? "[]"
             : board->winner != NO_MARK               ? "[523,659,784,1047]"
             : board->over                            ? "[440,392,440]"
             : board->turn == MARK_O                  ? "[523]"
                                                      : "[392]");
}

void page_write(Text *json, const App *app) {
    const Session *session = &app->sessions[app->tab];
    char title[SENTENCE_BYTES];
    Text text = TEXT_OVER(title);
    if (!session->sitting.attract || session->review.open) {
        status_headline(&text, session);
        text_add(&text, " · ");
    }
    text_add(&text, "Tic-tac-toe");
    Job job;
    app_job(app, &job);

    json_open(json, NULL, '{');
    json_string(json, "tab", house_name(app->tab));
    json_string(json, "title", title);
    json_number(json, "wakeInMs", app_next_deadline(app));
    json_number(json, "ticket", job.ticket);
    write_fragment(json, session);
    write_sound(json, app);
    table_write(json, "board", session);
    json_open(json, "controls", '[');
    write_status(json, session);
    (app->tab == CLASSIC ? write_classic : write_hot_seat)(json, session);
    tools_write(json, session);
    scoreboard_write(json, session);
    options_write(json, app);
    write_messages(json, app);
    json_close(json, ']');
    json_close(json, '}');
}
