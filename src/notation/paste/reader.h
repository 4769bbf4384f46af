// One reader for everything that people paste.
#ifndef TTT_NOTATION_PASTE_READER_H
#define TTT_NOTATION_PASTE_READER_H

#include "notation/link.h"
#include "notation/position.h"

// If `rules` are a variant's, a position of their size is refused. Input that cannot be meant for
// that board is read as a line game, unless `conventions` name the variant too.
typedef struct {
    Rules rules;             // the board that is set, for bare moves
    Conventions conventions; // for positions, and for bare moves that need the largest board
    bool size_was_asked_for; // bare moves that do not fit are refused, not put on 15 x 15
} ReadingDefaults;

// Reads a link, a record, a position in any layout, a list of moves, or a .psq or SGF file.
// `remark` gets a sentence about what was assumed and may be wrong, or NO_MESSAGE. On failure it
// gets the cause, and `found` is not usable. Neither points to anything in `input`.
bool read_game(const char *input, ReadingDefaults defaults, Link *found, Message *remark);

#endif
