// Very quick games of five in a row, in search of a rare kind of position.
#ifndef TTT_SEARCH_LINE_SPARRING_H
#define TTT_SEARCH_LINE_SPARRING_H

#include "base/random.h"
#include "rules/record.h"
#include "search/engine.h"

// Plays games by the record's rules until the side to move faces an open three, but seems to have
// just one quickest win by fours, of `shortest` to `longest` moves. Nothing about it is proved.
// `record` starts with no moves, and receives that game's. False if the engine must stop first.
bool spar_to_combination(Engine *engine, Random *random, int shortest, int longest, Record *record);

#endif
