// Piskvork's .psq files: "Piskvorky 15x15, 11:11, 0", then "column,row,milliseconds" for each move,
// then lines about the players.
#ifndef TTT_NOTATION_PASTE_PSQ_H
#define TTT_NOTATION_PASTE_PSQ_H

#include "base/message.h"
#include "rules/record.h"

bool psq_is_present(const char *text);

// The game is five in a row, and `first` makes its first move, unless the header says that O does.
bool psq_parse(const char *text, Mark first, Record *game, Message *problem);

#endif
