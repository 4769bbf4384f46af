// The squares that a text draws, before any rule is applied to them.
#ifndef TTT_NOTATION_DIAGRAM_H
#define TTT_NOTATION_DIAGRAM_H

#include "base/message.h"
#include "rules/board.h"

typedef struct {
    uint8_t marks[MAX_SQUARES];
    int count;
    int width, rows; // of the rows that have ended
} Diagram;

// Reads any layout. The size may be one that the rules forbid.
bool diagram_parse(const char *text, Diagram *diagram, Message *problem);

// Whether the text is mostly characters that diagrams are drawn with.
bool diagram_is_likely(const char *text);

#endif
