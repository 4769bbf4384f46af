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

// Reads a link, a record, a position in any layout, bare moves or a .psq file. On failure `problem`
// gets the cause, which points to nothing in `input`, and `found` is not usable.
bool read_game(const char *input, ReadingDefaults defaults, Link *found, Message *problem);

#endif
