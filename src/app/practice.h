// Games that go on from a position that is shown, and are not scored.
#ifndef TTT_APP_PRACTICE_H
#define TTT_APP_PRACTICE_H

#include "app/app.h"

// Resumes the reviewed game before the move that is shown, as practice.
void start_retry(App *app);

// A practice game from the position that is shown, with the player on the side to move. If this tab
// has no computer, one that has takes the game. `level` is LEVELS for two people.
bool can_start_from_here(const App *app);
Mark mark_from_here(const App *app);
void start_from_here(App *app, Level level);

#endif
