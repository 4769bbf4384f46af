// The computer's four strengths.
#ifndef TTT_SEARCH_LEVELS_H
#define TTT_SEARCH_LEVELS_H

#include "base/random.h"
#include "rules/board.h"
#include "search/engine.h"

typedef enum { NO_LEVEL = -1, LEVEL_RANDOM, LEVEL_EASY, LEVEL_HARD, LEVEL_MASTER, LEVELS } Level;

// With the delays around it, a move of this long comes within a second.
enum { USUAL_MOVE_MS = 800 };

// "random", as commands spell it.
const char *level_name(Level level);

// NO_LEVEL if there is none of that name.
Level level_named(const char *name);

// Every legal move has an equal chance, from one call of the source.
int random_move(const Board *board, Chance chance);

// The game must not be over.
int level_move(Engine *engine, const Board *board, Level level, Random *random);

#endif
