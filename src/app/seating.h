// Makes new games for the tab that is shown: who sits where, under what name, and who starts.
#ifndef TTT_APP_SEATING_H
#define TTT_APP_SEATING_H

#include "app/app.h"

// Who makes the first move: X or O; or, where the marks are dealt, player 1 or 2.
typedef enum { CHANCE_STARTS, FIRST_STARTS, SECOND_STARTS, STARTERS } Starter;
extern const char *const STARTER_NAMES[STARTERS];

Starter chosen_starter(const App *app);

// A name applies at once if no move has been made, and otherwise to the next game.
void enter_name(App *app, int index, const char *typed);
const char *entered_name(const App *app, int index);

bool awaits_first_move(const Play *play);

// The level of the game's computer, or LEVELS if it has none.
Level level_in(const Game *game);

// The same for the game that is shown; or, without a computer, the level that was last chosen.
Level chosen_level(const App *app);

// Two people with no names, of whom X starts.
Game blank_game(App *app, const Tab *tab, const Rules *rules);

// `level` is LEVELS for two people. `starter` is 0 or 1: the mark, or the player, that starts. A
// local game takes it from the player's choice.
Game seated_game(App *app, const Rules *rules, Level level, int starter);
Game local_game(App *app, const Rules *rules, Level level);

// Whoever starts it makes the first move, so that there is something to send.
Game friendly_game(App *app, const Rules *rules);

#endif
