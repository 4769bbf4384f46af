// Every trap of 3 x 3: a position in which there is nothing to complete or to block, and yet some
// move loses. Whoever wins when they can, blocks when they must, and knows these, never loses.
#ifndef TTT_COACH_TRAPS_H
#define TTT_COACH_TRAPS_H

#include "coach/puzzle.h"

enum { MAX_TRAPS = 64 };

// With X to move, up to symmetry, and those with the fewest marks first. Returns how many. Saves
// know a trap by its place in this list.
int list_traps(Engine *engine, Record traps[MAX_TRAPS]);

// How many that is. The tests hold it to the list.
enum { TRAPS = 45 };

// The trap with this index, turned or mirrored as the seed has it.
void make_trap(Engine *engine, int index, uint64_t seed, Puzzle *puzzle);

#endif
