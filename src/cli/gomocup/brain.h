// The game as a Gomocup manager tells it: stones that are the brain's or the opponent's, in any
// order. On failure a function appends the cause to `problem`, and changes nothing.
#ifndef TTT_CLI_GOMOCUP_BRAIN_H
#define TTT_CLI_GOMOCUP_BRAIN_H

#include "base/random.h"
#include "cli/gomocup/limits.h"
#include "cli/workspace.h"

#define OWN_STONE MARK_X
#define OPPONENT_STONE MARK_O

typedef struct {
    Rules rules;                // of no size until a game has been started
    uint8_t marks[MAX_SQUARES]; // each a Mark
} Stones;

typedef struct {
    Stones stones;
    Limits limits;
    Random random;
    int most_megabytes;
    Workspace workspace; // opened by the first move, and closed by the brain's owner
} Brain;

// Empties the board.
bool stones_start(Stones *stones, int width, int height, Text *problem);

// Puts a stone on a square, or takes it off with NO_MARK.
bool stones_set(Stones *stones, int x, int y, Mark mark, Text *problem);

// Chooses the brain's square among `stones`, which then become the brain's, with that move.
bool brain_move(Brain *brain, const Stones *stones, int *square, Text *problem);

#endif
