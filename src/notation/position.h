// Positions as text: rows joined by '/', such as "xo./.x./...". docs/command.md lists the other
// forms that are read.
#ifndef TTT_NOTATION_POSITION_H
#define TTT_NOTATION_POSITION_H

#include "base/message.h"
#include "base/text.h"
#include "rules/record.h"

enum { POSITION_BYTES = MAX_SIDE * (MAX_SIDE + 1) };

// What the squares leave unsaid.
typedef struct {
    int line; // 0 for the size's default
    bool misere;
    Mark first;             // who moves when the counts are equal
    const Variant *variant; // if there is one, every position is refused
} Conventions;

// The rules on a board of this size. They may be ones that rules_check refuses.
Rules conventional_rules(int width, int height, Conventions conventions);

// Gives a game that starts from the position. Refuses, with the cause in `problem`, a text that is
// malformed or that no game reaches.
bool position_parse(const char *text, Conventions conventions, Record *game, Message *problem);

// Checks that a game can reach `game->start` with `game->first` to move, and sets `game->set_up`
// unless it is empty.
bool position_settle(Record *game, Message *problem);

void position_write(Text *text, const Board *board);

#endif
