// The ways in which a new game comes to a tab's board. The game that it replaces stays in the
// store.
#ifndef TTT_PLAY_GAME_STARTING_H
#define TTT_PLAY_GAME_STARTING_H

#include "play/game/seating.h"

// Puts any game on the board, and tells the player if an unfinished one has to make way.
void bring_to_board(Play *play, const Game *game, NewsKind news);

// What a tab shows when nothing is stored.
void start_first_game(Play *play);

// On the same board, against the same computer if there is one, and otherwise at this device.
void start_game(Play *play);

// The same against this level. A game that began from a position begins there again, as practice.
void start_again(Play *play, Level level);

void start_with_friend(Play *play);

// Each of these starts a game if it is a change. In attract mode, new rules only wait for one.
// A new opponent gets the position that is being set up, or that the game began from.
void start_against(Play *play, Level level);
void start_with_rules(Play *play, const Rules *rules);

// A game that goes on from the record's last move, with the seats that a new game would have.
void start_from_record(Play *play, const Record *record);

// These two are practice. The first resumes a game after so many moves, and points out a better
// square, unless that is NO_SQUARE. The second goes on from the board that is shown, with the
// player on the side to move; if this tab has no computer, one that has takes the game.
void start_retry(Play *play, const Game *game, int moves, int better);
void start_from_here(Play *play, Level level);
bool can_start_from_here(const Play *play);

#endif
