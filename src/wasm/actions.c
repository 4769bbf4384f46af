#include "wasm/actions.h"

#include "base/numbers.h"
#include "notation/squares.h"
#include "session/history.h"
#include "session/thinking.h"
#include "view/layout.h"
#include "view/options.h"

// Below this many CSS pixels, a finger covers several squares.
enum { FINGER_PIXELS = 40 };

static bool is(const Action *action, const char *name) {
    return string_equal(action->name, name);
}

static bool perform_play(Session *session, const Action *action) {
    const Rules *rules = &session->board.rules;
    bool between_games = session->sitting.attract || session->board.over;
    if (is(action, "start") || (is(action, "start-between-games") && between_games))
        session_start(session);
    else if (is(action, "tap") && action->second < FINGER_PIXELS)
        session_aim_or_play(session, action->first);
    else if (is(action, "play") || is(action, "tap"))
        session_play(session, action->first);
    else if (is(action, "play-at"))
        session_play(session, layout_square_at(rules, (Point){action->first, action->second}));
    else if (is(action, "digit"))
        session_play(session, square_of_digit(rules, action->first));
    else if (is(action, "undo"))
        session_undo(session);
    else if (is(action, "redo"))
        session_redo(session);
    else if (is(action, "bring-back"))
        session_bring_back(session);
    else
        return false;
    return true;
}

static bool perform_learning(Session *session, const Action *action) {
    const Score *score = &session->score;
    if (is(action, "hint"))
        session_ask_hint(session);
    else if (is(action, "values"))
        session_show_values(session, action->first);
    else if (is(action, "stop"))
        session_stop_analysis(session);
    else if (is(action, "review"))
        session_review(session, &session->sitting.finished);
    else if (is(action, "review-move"))
        session_review_step(session, action->first + 1);
    else if (is(action, "review-by"))
        session_review_step(session, session->review.step + action->first);
    else if (is(action, "close-review"))
        session_close_review(session);
    else if (is(action, "try-again"))
        session_try_again(session);
    else if (is(action, "reset-score"))
        session_reset_score(session);
    else if (!is(action, "review-recent"))
        return false;
    else if (action->first >= 0 && action->first < score->recent_count)
        session_review(session, &score->recent[action->first]);
    return true;
}

static bool perform_rules(Session *session, const Action *action) {
    Rules rules = session->board.rules;
    int side = clamp(action->first, MIN_SIDE, MAX_SIDE);
    if (is(action, "preset"))
        rules = preset_rules(clamp(action->first, 0, PRESETS - 1), rules.misere);
    else if (is(action, "width"))
        rules_resize(&rules, side, rules.height);
    else if (is(action, "height"))
        rules_resize(&rules, rules.width, side);
    else if (is(action, "line"))
        rules.line = lesser(side, rules_longest_line(rules.width, rules.height));
    else if (is(action, "misere"))
        rules.misere = action->first;
    else
        return false;
    session_set_rules(session, &rules);
    return true;
}

static bool perform_settings(Session *session, const Action *action) {
    Level level = level_named(action->text);
    if (is(action, "opponent"))
        session_set_opponent(session, string_equal(action->text, "computer"),
                             session->sitting.match.level);
    else if (is(action, "level") && level < LEVELS)
        session_set_opponent(session, true, level);
    else if (is(action, "keep-result"))
        session_keep_results(session, action->first);
    else
        return false;
    return true;
}

static void show_dialog(App *app, Dialog dialog) {
    app->dialog = dialog;
    app->dialog_problem[0] = '\0';
}

static bool perform_window(App *app, const Action *action) {
    if (is(action, "follow")) {
        app_follow(app, action->text);
    } else if (is(action, "first-name") || is(action, "second-name")) {
        session_enter_name(&app->sessions[HOT_SEAT], is(action, "second-name"), action->text);
    } else if (is(action, "sounds")) {
        app->sounds = action->first;
        app->unsaved_sounds = true;
    } else if (is(action, "copied")) {
        app_tell(app, string_equal(action->text, "file:")
                          ? "Link copied. It points to a file on this device, so your friend "
                            "should paste it into Open game."
                          : "Link copied.");
    } else if (is(action, "copy-refused")) {
        show_dialog(app, COPY_DIALOG);
    } else if (is(action, "ask-record")) {
        show_dialog(app, OPEN_DIALOG);
    } else if (is(action, "close-dialog")) {
        show_dialog(app, NO_DIALOG);
    } else if (is(action, "open")) {
        app_open_pasted(app, action->text);
    } else if (is(action, "away")) {
        app->away = action->first;
    } else if (is(action, "dismiss")) {
        app_tell(app, "");
    } else {
        return is(action, "tick") || is(action, "start-between-games");
    }
    return true;
}

bool action_perform(App *app, const Action *action) {
    Session *session = &app->sessions[app->tab];
    if (!perform_play(session, action))
        return perform_learning(session, action) || perform_rules(session, action) ||
               perform_settings(session, action) || perform_window(app, action);
    // Playing on shows that a notice has been seen.
    app_tell(app, "");
    return true;
}
