// The ways in which a new game comes to the board of the tab that is shown. The game that it
// replaces stays in the store.
#ifndef TTT_APP_STARTING_H
#define TTT_APP_STARTING_H

#include "app/seating.h"

// What a tab shows when nothing is stored.
void start_first_game(App *app, Play *play);

// On the same board, against the same computer if there is one, and otherwise at this device.
void start_game(App *app);

void start_with_friend(App *app);

// Each of these starts a game if it is a change. In attract mode, new rules only wait for one.
// `level` is LEVELS for two people.
void start_against(App *app, Level level);
void start_with_rules(App *app, const Rules *rules);

// A game that goes on from the record's last move, with the seats that a new game would have.
void start_from_record(App *app, const Record *record);

// Starts the game afresh if no move has been made.
void choose_starter(App *app, Starter starter);

// Puts any game on the board, and tells the player if an unfinished one has to make way.
void bring_to_board(App *app, const Game *game, NewsKind news);

#endif
