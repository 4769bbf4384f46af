// A game as one short word, such as "ttt1-3x3-3-x-b2-a1". docs/formats.md defines it.
#ifndef TTT_RULES_RECORD_H
#define TTT_RULES_RECORD_H

#include "rules/game.h"

enum { RECORD_VERSION = 1, RECORD_BYTES = 32 + 4 * MAX_SQUARES, MAX_RECORD_INPUT_BYTES = 4096 };

// Writes the game's first `count` moves.
void record_write(Text *text, const Game *game, int count);

// Reads a record, or a link that holds one, as a message may have left it. On failure `problem`
// gets the cause, and `game` is not usable.
bool record_parse(const char *input, Game *game, Text *problem);

#endif
