#include "view/page.h"

#include "app/actions.h"
#include "app/conditions.h"
#include "app/opening.h"
#include "app/practice.h"
#include "app/thinking.h"
#include "notation/squares.h"
#include "store/save.h"
#include "view/board.h"
#include "view/games.h"
#include "view/layout.h"
#include "view/naming.h"
#include "view/news.h"
#include "view/note.h"
#include "view/options.h"
#include "view/output.h"
#include "view/overlay.h"
#include "view/players.h"
#include "view/puzzle.h"
#include "view/review.h"
#include "view/status.h"

static const char *const PHASE_NAMES[PHASES] = {
    "attract", "person-to-move",  "computer-to-move", "move-to-send", "friend-to-move",
    "ended",   "awaiting-puzzle", "solving",          "defending",    "refuted",
    "solved",  "reviewing",       "trying",           "showing-why",  "setting-up"};

static void view_tabs(Text *json, const App *app) {
    json_open(json, "tabs", '[');
    for (const Tab *tab = app->tabs.tabs; tab < app->tabs.tabs + app->tabs.count; tab++) {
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
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++)
        if (action->applies)
            json_bool(json, action->name, action->applies(app));
    json_close(json, '}');
}

static void view_status(Text *json, const App *app) {
    const Play *play = shown_play(app);
    json_open(json, "status", '{');
    JSON_WRITTEN(json, "headline", write_headline, play);
    json_mark(json, "mark", headline_mark(play));
    json_bool(json, "isResult",
              play->phase == SOLVED || (play->board.over && play->phase <= ENDED));
    JSON_WRITTEN(json, "lesson", write_lesson, app);
    JSON_WRITTEN(json, "prompt", write_prompt, app);
    JSON_WRITTEN(json, "offer", write_review_offer, play);
    JSON_WRITTEN(json, "clock", write_clock, play_shown_game(play)->elapsed_ms);
    json_close(json, '}');
}

static const char *sound_of(const App *app) {
    const Play *play = shown_play(app);
    const Board *board = &play->board;
    if (play->news.kind != MOVE_MADE || !*store_setting(&app->store, SETTING_SOUNDS))
        return "none";
    return board->winner != NO_MARK ? "win"
           : board->over            ? "tie"
                                    : mark_symbol(other_mark(board->turn));
}

static void view_news(Text *json, const App *app) {
    NewsKind kind = shown_play(app)->news.kind;
    json_open(json, "news", '{');
    json_number(json, "number", app->news_number);
    JSON_WRITTEN(json, "words", write_news, app);
    json_string(json, "sound", sound_of(app));
    json_bool(json, "isNewBoard",
              kind == GAME_BEGUN || kind == GAME_OPENED || kind == REVIEW_OPENED ||
                  kind == LINE_SHOWN || kind == EDITOR_OPENED || kind == PUZZLE_POSED);
    json_close(json, '}');
}

static void view_notice(Text *json, const Notice *notice) {
    json_open(json, "notice", '{');
    json_words(json, "words",
               notice->words.id && notice->cause.id
                   ? SENTENCE_WITH(notice->words.id, phrase_argument("cause", &notice->cause))
                   : notice->words);
    json_bool(json, "gamePutAway", notice->game_put_away);
    json_close(json, '}');
}

static void view_link(Text *json, const App *app) {
    const Play *play = shown_play(app);
    Link link = shown_link(app);
    JSON_WRITTEN(json, "link", link_write, &link);
    if (play->tab->sets_puzzles)
        JSON_WRITTEN(json, "aboutLink", write_puzzle_boast, app);
    else
        json_words(json, "aboutLink", SENTENCE("share.message"));
    json_bool(json, "offersSharing", can_share_puzzle(app));
    json_bool(json, "lastMoveWasSent",
              !phase_is_aside(play->phase) && play->game.sent > 0 &&
                  play->game.sent == play->game.played && link.receiver == play->board.turn);
    json_open(json, "moves", '[');
    for (int i = 0; i < link.record.count && play->phase != ATTRACT; i++) {
        json_open(json, NULL, '{');
        json_mark(json, "mark", record_mover(&link.record, i));
        json_string(json, "square", square_name(&link.record.rules, link.record.moves[i]).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void view_page(Text *json, const App *app) {
    json_open(json, NULL, '{');
    view_tabs(json, app);
    json_string(json, "phase", PHASE_NAMES[shown_play(app)->phase]);
    json_bool(json, "isAside", phase_is_aside(shown_play(app)->phase));
    view_applicable_actions(json, app);
    json_number(json, "wakeInMs", app_next_deadline(app));
    json_number(json, "ticket", thinking_ticket(app));
    view_status(json, app);
    view_news(json, app);
    view_notice(json, &app->notice);
    view_rules_lesson(json, app->notice.teaches);
    view_players(json, app);
    view_puzzle(json, app);
    view_board(json, app);
    view_overlay(json, app);
    view_link(json, app);
    view_review(json, shown_play(app));
    view_analysis(json, app);
    view_options(json, app);
    json_string(json, "dialog", DIALOG_NAMES[app->dialog]);
    if (app->dialog == FROM_HERE_DIALOG)
        json_words(json, "aboutFromHere",
                   SENTENCE_WITH("from-here.about", mark_argument("mark", mark_from_here(app))));
    if (app->dialog == BOARDS_DIALOG)
        view_presets(json, app);
    if (app->dialog == GAMES_DIALOG) {
        view_games(json, app);
        view_score(json, app);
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
