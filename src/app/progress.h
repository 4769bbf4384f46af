// How the player is getting on with puzzles: the grade, and those that are solved.
#ifndef TTT_APP_PROGRESS_H
#define TTT_APP_PROGRESS_H

#include "app/app.h"

// The date where the player is.
Day today(const App *app);

// A daily puzzle is known by its date, and any other by its position.
GameId daily_id(Day day);
GameId puzzle_id(const Record *record, const Posing *posing);
GameId shown_puzzle_id(const Play *play);

// The first solving of the puzzle that is shown, or NULL.
const Solved *shown_solving(const App *app);

// The rest are about the tab that is shown. The chosen grade is NO_GRADE while the grade follows
// the player.
int current_grade(const App *app);
int chosen_grade(const App *app);
void set_chosen_grade(App *app, int grade);

// Takes note of a miss or a solution, once.
void note_progress(App *app, Play *play);

#endif
