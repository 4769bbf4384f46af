// The fields of each kind of entry, for reading and writing alike. To save something new, add a
// line to one of these functions.
#ifndef TTT_STORE_ENTRIES_H
#define TTT_STORE_ENTRIES_H

#include "store/fields.h"
#include "store/store.h"

// Begins a file of any version.
#define SAVE_SIGNATURE "tictactoe-save\t"

// The format's own words, which must outlast any renaming elsewhere.
extern const char *const SAVED_LEVELS[NAMED_LEVELS];

void room_fields(Fields *fields, Room *room); // a live game's messages have these too
void game_fields(Fields *fields, Game *game);
void last_game_fields(Fields *fields, LastGame *last);
void begun_puzzle_fields(Fields *fields, BegunPuzzle *puzzle);
void setting_fields(Fields *fields, Setting *setting);
void total_fields(Fields *fields, Total *total, Roster *roster); // reading may add to the roster
void solved_fields(Fields *fields, Solved *solved);

#endif
