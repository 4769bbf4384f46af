// The computer's strengths: a scale from 1 to 20, and Random below it.
#ifndef TTT_SEARCH_LEVELS_H
#define TTT_SEARCH_LEVELS_H

#include "base/random.h"
#include "rules/board.h"
#include "search/engine.h"

typedef int Level;

enum {
    NO_LEVEL = -1,
    LEVEL_RANDOM,
    LEVEL_WEAKEST,
    LEVEL_EASY = 4,
    LEVEL_HARD = 14,
    LEVEL_MASTER = 20,
    LEVELS
};

// The points on the scale that have a name, from Random to Master.
enum { NAMED_LEVELS = 4 };
extern const Level NAMED_LEVEL[NAMED_LEVELS];

// The index there of the strongest one that is no stronger than this.
int level_name_index(Level level);

static inline bool level_has_name(Level level) {
    return NAMED_LEVEL[level_name_index(level)] == level;
}

// With the delays around it, a move of this long comes within a second.
enum { USUAL_MOVE_MS = 800 };

// As commands spell it: "random", or "7" where it has no name.
const char *level_name(Level level);

// Takes a name, or a number on the scale. NO_LEVEL if it is neither.
Level level_named(const char *name);

// Every legal move has an equal chance, from one call of the source.
int random_move(const Board *board, Chance chance);

// The game must not be over. Only Master keeps to the engine's budget. The others do a fixed amount
// of work in the least memory, so that a seed gives the same move on any host.
int level_move(Engine *engine, const Board *board, Level level, Random *random);

#endif
