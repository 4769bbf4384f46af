#include "wasm/actions.h"

#include "view/layout.h"

bool action_perform(App *app, const char *name, const char *text, int first, int second) {
    Session *session = &app->sessions[app->tab];
    const Rules *rules = &session->board.rules;
    if (string_equal(name, "tab"))
        app_show_tab(app, text);
    else if (string_equal(name, "start"))
        session_start(session);
    else if (string_equal(name, "play"))
        session_play(session, first);
    else if (string_equal(name, "play-at"))
        session_play(session, layout_square_at(rules, (Point){first, second}));
    else if (string_equal(name, "opponent"))
        session_set_opponent(session, string_equal(text, "computer"));
    else if (string_equal(name, "first-name"))
        name_set(&session->entered_names[0], text);
    else if (string_equal(name, "second-name"))
        name_set(&session->entered_names[1], text);
    else
        return string_equal(name, "tick");
    return true;
}
