// Makes a tab's new games: who sits where, under what name, and who starts. A level of NO_LEVEL
// means two people, and RIVAL whatever strength Rival has come to.
#ifndef TTT_PLAY_GAME_SEATING_H
#define TTT_PLAY_GAME_SEATING_H

#include "play/game/turns.h"

enum { RIVAL = LEVELS };

// level_name and level_named, with Rival.
const char *opponent_name(Level level);
Level opponent_named(const char *name);

// Who makes the first move: X or O; or, where the marks are dealt, player 1 or 2.
typedef enum { CHANCE_STARTS, FIRST_STARTS, SECOND_STARTS, STARTERS } Starter;
extern const char *const STARTER_NAMES[STARTERS];

Starter chosen_starter(const Play *play);

// A name applies at once if no move has been made, and otherwise to the next game.
void enter_name(Play *play, int index, const char *typed);
const char *entered_name(const Play *play, int index);

// The next game is between this one's players.
void take_names_from(Play *play, const Game *game);

bool awaits_first_move(const Play *play);

// The level of the game's computer.
Level level_in(const Game *game);

// The same for the tab's game; or, without a computer, the level that was last chosen.
Level chosen_level(const Play *play);

Seat computer_seat(const Play *play, const Rules *rules, Level level);

// Two people with no names, of whom X starts.
Game blank_game(Play *play, const Rules *rules);

// `starter` is 0 or 1: the mark, or the player, that starts. A local game takes it from the
// player's choice.
Game seated_game(Play *play, const Rules *rules, Level level, int starter);
Game local_game(Play *play, const Rules *rules, Level level);

// Whoever starts it makes the first move, so that there is something to send.
Game friendly_game(Play *play, const Rules *rules);

#endif
