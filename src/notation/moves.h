// Moves as text, each checked against the game so far.
#ifndef TTT_NOTATION_MOVES_H
#define TTT_NOTATION_MOVES_H

#include "base/message.h"
#include "rules/record.h"

// Plays column `x` and row `y`, from 0, on the record's final board, and adds the move to it.
bool moves_add(Record *game, Board *board, int x, int y, Message *problem);

// Refuses the game's next move, where `text` should have named a square.
bool moves_refuse_text(const Record *game, const char *text, Message *problem);

// Whether the text begins as a bare list of moves does: "b2 a1", "h8i9j10" or "1. h8 i9 2. j10".
bool moves_are_listed(const char *text);

// Whether every square at the head of such a list lies on the board.
bool moves_fit(const char *list, const Rules *rules);

// Adds such a list to a game that has its rules and its first mover.
bool moves_parse(const char *list, Record *game, Message *problem);

#endif
