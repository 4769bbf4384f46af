// Keeps the game on a tab's board and the store in step.
#ifndef TTT_PLAY_GAME_SAVING_H
#define TTT_PLAY_GAME_SAVING_H

#include "app/app.h"

// Stores a game that has changed. A running clock alone is stored once a second.
void save_game(Play *play);

// Stores the clock as it stands.
void save_clock(Play *play);

// Two windows that show one game both follow it.
void follow_stored_game(Play *play);

void write_game_note(const Play *play, Text *note);
void restore_game(Play *play);

// Takes a stored game out of the list, or puts it back. Its result stays in the score.
void set_removed(App *app, const Game *game, bool removed);

#endif
