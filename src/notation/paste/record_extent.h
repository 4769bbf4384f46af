// Finds where a record ends and the rest of a message begins. A space does not tell, since messages
// wrap long words, and people put spaces between moves.
#ifndef TTT_NOTATION_PASTE_RECORD_EXTENT_H
#define TTT_NOTATION_PASTE_RECORD_EXTENT_H

#include "notation/paste/pasted.h"

typedef struct {
    const char *certain_end;  // of what dashes hold together
    const char *possible_end; // of the squares and numbers that follow that
    const char *text_end;
    int doubtful_pieces; // between the first two
    bool words_follow;   // after `possible_end`
} Extent;

Extent record_extent(const Pasted *pasted, const char *start);

#endif
