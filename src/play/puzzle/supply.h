// Which puzzle comes to the board. Each is found by the engine.
#ifndef TTT_PLAY_PUZZLE_SUPPLY_H
#define TTT_PLAY_PUZZLE_SUPPLY_H

#include "play/puzzle/state.h"

// The next is of the same kind as the last where there are more of those, and otherwise of the
// player's grade.
void ask_next_puzzle(Play *play);
void ask_graded_puzzle(Play *play);
void ask_learning(Play *play, PuzzleProgress progress);
void ask_daily_puzzle(Play *play);
void ask_own_puzzle(Play *play);
void ask_linked_puzzle(Play *play, const Link *link);

// NO_GRADE lets the grade follow the player.
void choose_grade(Play *play, int grade);

// Brings back the puzzle that was shown last, unless it has been solved.
void restore_puzzle(Play *play);

// How many of the player's games there are, and how many of them a search has behind it.
int own_games_count(const Play *play, int *searched);

Job supply_wanted_job(const Play *play);
void supply_take_puzzle(Play *play, const Puzzle *puzzle);

#endif
