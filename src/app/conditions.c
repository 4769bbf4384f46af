#include "app/conditions.h"

#include "app/progress.h"
#include "play/editor.h"
#include "play/review.h"
#include "rules/variant.h"

bool holds_games(const App *app) {
    return !sets_puzzles(app);
}

bool sets_puzzles(const App *app) {
    return shown_play(app)->tab->sets_puzzles;
}

bool can_share_puzzle(const App *app) {
    const Play *play = shown_play(app);
    bool is_daily = phase_is_of_puzzle(play->phase) && play->phase != AWAITING_PUZZLE &&
                    play->attempt.posing.source == DAILY_PUZZLE;
    return play->phase == SOLVED || (is_daily && shown_solving(app));
}

bool has_ended(const App *app) {
    return shown_play(app)->phase == ENDED;
}

bool is_between_games(const App *app) {
    return has_ended(app) || shown_play(app)->phase == ATTRACT;
}

bool person_is_to_move(const App *app) {
    return shown_play(app)->phase == PERSON_TO_MOVE || shown_play(app)->phase == SOLVING;
}

bool can_undo(const App *app) {
    return play_can_undo(shown_play(app));
}

bool can_redo(const App *app) {
    return play_can_redo(shown_play(app));
}

bool can_review(const App *app) {
    return holds_games(app) && !is_aside(app) && shown_play(app)->game.played > 0;
}

bool can_play_again(const App *app) {
    return has_ended(app) || (is_between_games(app) && can_review(app));
}

bool is_aside(const App *app) {
    return phase_is_aside(shown_play(app)->phase);
}

// The marks alone do not hold the whole state of the other variants.
bool can_set_up(const App *app) {
    return holds_games(app) && variant_of(&shown_play(app)->board.rules) == &LINE_GAME;
}

bool is_setting_up(const App *app) {
    return shown_play(app)->phase == SETTING_UP;
}

bool can_swap_turn(const App *app) {
    return editor_can_swap_turn(shown_play(app));
}

bool can_think_longer(const App *app) {
    return review_can_think_longer(shown_play(app));
}

bool has_earlier_step(const App *app) {
    const Play *play = shown_play(app);
    return play->phase == SHOWING_WHY && play->side_line.step > play->side_line.from;
}

bool has_later_step(const App *app) {
    const Play *play = shown_play(app);
    return play->phase == SHOWING_WHY && play->side_line.step < play->side_line.record.count;
}

bool is_reviewing(const App *app) {
    return shown_play(app)->phase == REVIEWING;
}

bool shows_reviewed_move(const App *app) {
    return is_reviewing(app) && shown_play(app)->review.step > 0;
}

bool has_later_move(const App *app) {
    return is_reviewing(app) && shown_play(app)->review.step < shown_play(app)->review.game.played;
}

bool offers_computer(const App *app) {
    return shown_play(app)->tab->offers_computer;
}

bool has_score(const App *app) {
    Score score = store_score(&app->store, shown_play(app)->tab->name);
    return score_rows(&score, &(ScoreRow){0}, 1) > 0;
}

bool score_was_reset(const App *app) {
    return *app_setting(app, TAB_SETTING_RESET);
}

bool has_unlisted_games(const App *app) {
    return app->games_listed < app->store.games.count;
}
