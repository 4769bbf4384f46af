// Which puzzle comes to the board of a tab that sets them. Each is found by the engine, and only
// while that tab is shown.
#ifndef TTT_APP_PUZZLES_H
#define TTT_APP_PUZZLES_H

#include "app/app.h"

// The latest daily puzzle has a front of its own, so that its misses and help outlast other
// puzzles.
#define DAILY_FRONT "daily"

// These ask for a puzzle in the tab that is shown. The next is of the same kind as the last where
// there are more of those, and otherwise of the player's grade.
void ask_next_puzzle(App *app);
void ask_daily_puzzle(App *app);
void ask_own_puzzle(App *app);
void ask_linked_puzzle(App *app, const Link *link);

// NO_GRADE lets the grade follow the player.
void choose_grade(App *app, int grade);

// Brings back the puzzle that the tab showed last, unless it has been solved.
void restore_puzzle(App *app, Play *play, const Front *front);

// The job that the shown tab wants for its puzzles, or NO_JOB. `subject` tells one from the next.
JobKind puzzles_wanted_job(const App *app, int *subject);
Job puzzles_job(const App *app, JobKind kind);
void puzzles_take_answer(App *app, JobKind kind, const Answer *answer);

#endif
