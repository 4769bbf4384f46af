// Smart Game Format files of gomoku, such as "(;GM[4]SZ[15];B[hh];W[ig])". Black is X.
#ifndef TTT_NOTATION_PASTE_SGF_H
#define TTT_NOTATION_PASTE_SGF_H

#include "base/message.h"
#include "rules/record.h"

bool sgf_is_present(const char *text);

// What follows the bracket that closes the text's first game, or NULL if none does.
const char *sgf_end(const char *text);

// Reads the main line, as five in a row. `assumed` tells whether the file may have other rules.
bool sgf_parse(const char *text, Record *game, bool *assumed, Message *problem);

#endif
