// The SETTING_UP phase: a position is put together, square by square, while the game waits.
#ifndef TTT_PLAY_EDITOR_H
#define TTT_PLAY_EDITOR_H

#include "base/message.h"
#include "play/play.h"

// Begins with the marks that are on the board.
void editor_open(Play *play);

// From empty to X, to O, and to empty again.
void editor_cycle(Play *play, int square);
void editor_clear(Play *play);

// The side to move is a choice only where both have as many marks.
bool editor_can_swap_turn(const Play *play);
void editor_swap_turn(Play *play);

// The game that would start here. False, with the cause, if no game can reach the position.
bool editor_record(const Play *play, Record *record, Message *problem);

#endif
