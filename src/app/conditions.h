// When an action applies, in the tab that is shown.
#ifndef TTT_APP_CONDITIONS_H
#define TTT_APP_CONDITIONS_H

#include "app/app.h"

bool holds_games(const App *app);
bool sets_puzzles(const App *app);
bool can_share_puzzle(const App *app);
bool has_ended(const App *app);
bool is_between_games(const App *app);
bool person_is_to_move(const App *app);
bool can_undo(const App *app);
bool can_redo(const App *app);
bool can_review(const App *app);
bool can_play_again(const App *app);
bool is_aside(const App *app);
bool can_set_up(const App *app);
bool is_setting_up(const App *app);
bool can_swap_turn(const App *app);
bool can_think_longer(const App *app);
bool has_earlier_step(const App *app);
bool has_later_step(const App *app);
bool is_reviewing(const App *app);
bool shows_reviewed_move(const App *app);
bool has_later_move(const App *app);
bool offers_computer(const App *app);
bool has_score(const App *app);
bool score_was_reset(const App *app);
bool has_unlisted_games(const App *app);

#endif
