// How the player is getting on with puzzles: the grade, and those that are solved.
#ifndef TTT_PLAY_PUZZLE_PROGRESS_H
#define TTT_PLAY_PUZZLE_PROGRESS_H

#include "play/puzzle/state.h"

// The date where the player is.
Day today(const App *app);

GameId shown_puzzle_id(const Play *play);

// The first solving of the puzzle that is shown, or NULL.
const Solved *shown_solving(const Play *play);

// The chosen grade is NO_GRADE while the grade follows the player.
int current_grade(const Play *play);
int chosen_grade(const Play *play);
void set_chosen_grade(Play *play, int grade);

// Takes note of a miss or a solution, once.
void note_progress(Play *play);

#endif
