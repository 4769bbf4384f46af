// Moves as text, each checked against the game so far.
#ifndef TTT_NOTATION_MOVES_H
#define TTT_NOTATION_MOVES_H

#include "base/message.h"
#include "rules/record.h"

// Plays column `x` and row `y`, from 0, on the record's final board, and adds the move to it.
bool moves_add(Record *game, Board *board, int x, int y, Message *problem);

// Refuses the game's next move, where `text` should have named a square.
bool moves_refuse_text(const Record *game, const char *text, Message *problem);

#endif
