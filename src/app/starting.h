// The ways in which a new game comes to the board of the tab that is shown. The game that it
// replaces stays in the store.
#ifndef TTT_APP_STARTING_H
#define TTT_APP_STARTING_H

#include "app/app.h"

// Who makes the first move: X or O; or, where the marks are dealt, player 1 or 2.
typedef enum { CHANCE_STARTS, FIRST_STARTS, SECOND_STARTS, STARTERS } Starter;
extern const char *const STARTER_NAMES[STARTERS];

// What a tab shows when nothing is stored.
void start_first_game(App *app, Play *play);

// On the same board, against the same computer if there is one, and otherwise at this device.
void start_game(App *app);

// The same, but a game with a friend is followed by a rematch.
void start_again(App *app);

// If the game with this id is a rematch, the one that the other friend started too; or NULL.
const Game *rival_rematch(const App *app, GameId id);

void start_with_friend(App *app);

// Each of these starts a game if it is a change. In attract mode, new rules only wait for one.
// `level` is LEVELS for two people.
void start_against(App *app, Level level);
void start_with_rules(App *app, const Rules *rules);

// A game that goes on from the record's last move, with the seats that a new game would have.
void start_from_record(App *app, const Record *record);

// Resumes the reviewed game before the move that is shown, as practice.
void start_retry(App *app);

// A practice game from the position that is shown, with the player on the side to move. If this tab
// has no computer, one that has takes the game. `level` is LEVELS for two people.
bool can_start_from_here(const App *app);
Mark mark_from_here(const App *app);
void start_from_here(App *app, Level level);

// A name applies at once if no move has been made, and otherwise to the next game.
void enter_name(App *app, int index, const char *typed);
const char *entered_name(const App *app, int index);

Starter chosen_starter(const App *app);
void choose_starter(App *app, Starter starter);

// The level of the game's computer; or, without one, the level that was last chosen.
Level chosen_level(const App *app);

// Puts any game on the board, and tells the player if an unfinished one has to make way.
void bring_to_board(App *app, const Game *game, NewsKind news);

#endif
