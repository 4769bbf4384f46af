// A game as one short word, such as "ttt1-3x3-3-x-b2-a1". docs/formats.md defines it.
#ifndef TTT_NOTATION_RECORD_TEXT_H
#define TTT_NOTATION_RECORD_TEXT_H

#include "rules/record.h"

enum { RECORD_VERSION = 1, RECORD_BYTES = 32 + 4 * MAX_SQUARES, MAX_RECORD_INPUT_BYTES = 4096 };

// Writes the game's first `count` moves.
void record_write(Text *text, const Record *game, int count);

// Reads a record, or a link that holds one, as a message may have left it. On failure `problem`
// gets the cause, and `game` is not usable.
bool record_parse(const char *input, Record *game, Text *problem);

#endif
