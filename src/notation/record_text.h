// A game as one short word, such as "ttt1-3x3-3-x-b2-a1". docs/formats.md defines it.
#ifndef TTT_NOTATION_RECORD_TEXT_H
#define TTT_NOTATION_RECORD_TEXT_H

#include "base/text.h"
#include "notation/paste/pasted.h"
#include "rules/record.h"

// A square takes at most four bytes, whether it is set up or played.
enum { RECORD_BYTES = 48 + 4 * MAX_SQUARES };

// Writes the game's first `count` moves.
void record_write(Text *text, const Record *game, int count);

// Reads a record as a message may have left it, and ignores a link around it. On failure `problem`
// gets the cause, and `game` is not usable.
bool record_parse(const char *input, Record *game, Message *problem);

// Where the text's record begins, or NULL.
const char *record_find(const Pasted *pasted);

// Reads the record that lies exactly between two places in a tidied text.
bool record_parse_between(const char *start, const char *end, Record *game, Message *problem);

// Reads the record that begins at `start`, telling it from any words after it.
bool record_parse_from(const Pasted *pasted, const char *start, Record *game, Message *problem);

#endif
