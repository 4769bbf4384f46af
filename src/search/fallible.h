// The strengths below Master: a glance that can overlook things, and then a little search.
#ifndef TTT_SEARCH_FALLIBLE_H
#define TTT_SEARCH_FALLIBLE_H

#include "base/random.h"
#include "search/engine.h"
#include "search/skill.h"

// The move follows from the board, the skill and `random` alone. Of the engine's budget it keeps
// only the clock, by which a host can still call the search off.
int fallible_move(Engine *engine, const Board *board, const Skill *skill, Random *random);

#endif
