#include "view/page.h"

#include "app/jobs/thinking.h"
#include "app/window.h"
#include "notation/squares.h"
#include "store/save.h"
#include "view/board.h"
#include "view/games.h"
#include "view/layout.h"
#include "view/learn.h"
#include "view/live.h"
#include "view/naming.h"
#include "view/news.h"
#include "view/options.h"
#include "view/output.h"
#include "view/overlay.h"
#include "view/players.h"

static void view_tabs(Text *json, const App *app) {
    json_open(json, "tabs", '[');
    for (const Tab *tab = app->parts->tabs; tab < app->parts->tabs + app->parts->tab_count; tab++) {
        json_open(json, NULL, '{');
        json_string(json, "name", tab->name);
        json_words(json, "title", SENTENCE(tab->title_id));
        json_close(json, '}');
    }
    json_close(json, ']');

    const Tab *shown = shown_play(app)->tab;
    json_open(json, "tab", '{');
    json_string(json, "name", shown->name);
    json_words(json, "start", SENTENCE(shown->start_id));
    json_bool(json, "onCanvas", shown->on_canvas);
    json_bool(json, "asksNames", shown->deals_marks);
    json_bool(json, "offersComputer", shown->offers_computer);
    json_bool(json, "clearsResult", shown->result_ms != RESULT_STAYS);
    json_close(json, '}');
}

static void view_applicable_actions(Text *json, const App *app) {
    json_open(json, "can", '{');
    const Action *action;
    for (int i = 0; (action = app_action(app, i)); i++)
        if (app_applicable_action(app, action->name) == action)
            json_bool(json, action->name, true);
    json_close(json, '}');
}

static void view_tools(Text *json, Tools tools) {
    json_open(json, "tools", '{');
    json_bool(json, "hint", tools.hint);
    json_bool(json, "review", tools.review);
    json_bool(json, "send", tools.send);
    json_bool(json, "sendAgain", tools.send_again);
    json_bool(json, "share", tools.share);
    json_bool(json, "friend", tools.friend);
    json_bool(json, "invite", tools.invite);
    json_close(json, '}');
}

static void view_status(Text *json, const Play *play, const Look *look) {
    json_open(json, "status", '{');
    JSON_WRITTEN(json, "headline", write_headline, play);
    json_mark(json, "mark", look->featured);
    json_bool(json, "isResult", look->is_result);
    json_number(json, "cheers", look->occasion.cheers);
    json_words(json, "cheer", SENTENCE(look->occasion.cheer_id));
    json_bool(json, "isIdle", look->is_idle);
    JSON_WRITTEN(json, "lesson", write_lesson, play);
    JSON_WRITTEN(json, "prompt", write_prompt, play);
    JSON_WRITTEN(json, "offer", write_review_offer, play);
    JSON_WRITTEN(json, "clock", write_clock, shown_game(play) ? shown_game(play)->elapsed_ms : 0);
    json_close(json, '}');
}

static const char *sound_of(const App *app, OccasionKind kind) {
    const Play *play = shown_play(app);
    static const char *const SOUNDS[OCCASIONS] = {
        [OCCASION_WIN] = "win", [OCCASION_LOSS] = "loss", [OCCASION_TIE] = "tie"};
    if (play->news.kind != MOVE_MADE || !*store_setting(&app->store, SETTING_SOUNDS))
        return "none";
    return kind == NO_OCCASION ? mark_symbol(other_mark(play->board.turn)) : SOUNDS[kind];
}

static void view_news(Text *json, const App *app, const Look *look) {
    NewsKind kind = shown_play(app)->news.kind;
    json_open(json, "news", '{');
    json_number(json, "number", app->news_number);
    JSON_WRITTEN(json, "words", write_news, shown_play(app));
    json_string(json, "sound", sound_of(app, look->occasion.kind));
    json_bool(json, "isMove", kind == MOVE_MADE);
    json_bool(json, "isNewBoard", kind == BOARD_BEGUN || kind == BOARD_OPENED);
    json_close(json, '}');
}

static void write_notice(Text *text, const Notice *notice) {
    words_add(text, notice->words.id && notice->cause.id
                        ? SENTENCE_WITH(notice->words.id, phrase_argument("cause", &notice->cause))
                        : notice->words);
    words_add_next(text, notice->more);
}

static void view_notice(Text *json, const Notice *notice) {
    json_open(json, "notice", '{');
    JSON_WRITTEN(json, "words", write_notice, notice);
    json_bool(json, "gamePutAway", notice->game_put_away);
    json_close(json, '}');
}

static void view_activities(Text *json, const Play *play, const Look *look) {
    json_string(json, "activity", top_activity(play)->name);
    json_string(json, "phase", look->phase);
    json_bool(json, "isAside", play_is_aside(play));
    view_tools(json, look->tools);
    view_status(json, play, look);
    for (int level = 0; level < play->depth; level++) {
        const ActivityView *view = view_of(play, play->stack[level].activity);
        if (view->members)
            view->members(json, play);
    }
}

void view_page(Text *json, const App *app) {
    const Play *play = shown_play(app);
    Look look = look_of(play);
    json_open(json, NULL, '{');
    view_tabs(json, app);
    view_activities(json, play, &look);
    view_applicable_actions(json, app);
    json_number(json, "wakeInMs", app_next_deadline(app));
    json_number(json, "ticket", thinking_ticket(app));
    view_rooms(json, app);
    view_news(json, app, &look);
    view_notice(json, &app->notice);
    json_words(json, "unsaved", SENTENCE(app->storage_fails ? "notice.storage-fails" : NULL));
    // A game's rules come before its ideas.
    if (look.shows_idea && !app->notice.teaches)
        view_idea(json, "rulesLesson", look.idea);
    else
        view_rules_lesson(json, app->notice.teaches);
    view_idea_link(json, &look);
    JSON_WRITTEN(json, "printedRules", write_printed_rules, &play->board.rules);
    view_players(json, play, &look);
    view_board(json, play, &look);
    view_overlay(json, play);
    view_options(json, play);
    json_string(json, "dialog", DIALOG_NAMES[app->dialog]);
    if (app->dialog == FROM_HERE_DIALOG) {
        Mark next = record_mover(&play->record, play->record.count);
        json_words(json, "aboutFromHere",
                   SENTENCE_WITH("from-here.about", mark_argument("mark", next)));
    }
    if (app->dialog == BOARDS_DIALOG)
        view_presets(json, play);
    if (app->dialog == LEARN_DIALOG)
        view_courses(json, app);
    if (app->dialog == GAMES_DIALOG) {
        view_games(json, play);
        view_score(json, play);
    }
    json_close(json, '}');
}

void view_constants(Text *json) {
    json_open(json, NULL, '{');
    json_number(json, "nameCharacters", NAME_CHARACTERS);
    json_number(json, "nameBytes", NAME_BYTES);
    json_number(json, "leastSide", MIN_SIDE);
    json_number(json, "mostSide", MAX_SIDE);
    json_number(json, "leastLine", MIN_LINE);
    json_number(json, "saveVersion", SAVE_VERSION);
    json_number(json, "canvasSide", CANVAS_SIDE);
    json_number(json, "crossArm", CROSS_ARM);
    json_number(json, "ringRadius", RING_RADIUS);
    json_number(json, "markThickness", MARK_THICKNESS);
    json_number(json, "largeMarkPercent", LARGE_MARK_PERCENT);
    json_number(json, "lineOvershoot", LINE_OVERSHOOT);
    json_close(json, '}');
}
