#include "view/page.h"

#include "rules/notation.h"
#include "view/control.h"
#include "view/json.h"
#include "view/status.h"
#include "view/table.h"

static void write_status(Text *json, const Session *session) {
    const Board *board = &session->board;
    char buffer[SENTENCE_BYTES];
    Text text = TEXT_OVER(buffer);
    status_last_move(&text, session);
    control_string(json, "last-move", "textContent", buffer);

    text = TEXT_OVER(buffer);
    status_headline(&text, session);
    control_string(json, "headline", "textContent", buffer);

    text = TEXT_OVER(buffer);
    Mark featured = board->over ? board->winner : board->turn;
    text_format(&text, "headline %s%s", featured == NO_MARK ? "tie" : mark_symbol(featured),
                board->over ? " ended" : "");
    control_string(json, "headline", "className", buffer);

    text = TEXT_OVER(buffer);
    status_clock(&text, session->match.elapsed_ms);
    control_string(json, "clock", "textContent", buffer);
}

static void write_classic(Text *json, const Session *session) {
    bool over = session->board.over;
    control_flag(json, "versus-player", "checked", !session->match.versus_computer);
    control_flag(json, "versus-computer", "checked", session->match.versus_computer);
    control_flag(json, "play-again", "disabled", !over);
    control_string(json, "prompt", "textContent",
                   over                               ? "Would you like to play again?"
                   : session_awaits_computer(session) ? "The computer is thinking…"
                                                      : "");
}

void page_write(Text *json, const App *app) {
    const Session *session = &app->sessions[app->tab];
    char title[SENTENCE_BYTES];
    Text text = TEXT_OVER(title);
    if (!session->attract) {
        status_headline(&text, session);
        text_add(&text, " · ");
    }
    text_add(&text, "Tic-tac-toe");

    json_open(json, NULL, '{');
    json_string(json, "tab", house_name(app->tab));
    json_string(json, "title", title);
    json_number(json, "wakeInMs", app_next_deadline(app));
    table_write(json, "board", session);
    json_open(json, "controls", '[');
    write_status(json, session);
    if (app->tab == CLASSIC)
        write_classic(json, session);
    json_close(json, ']');
    json_close(json, '}');
}
