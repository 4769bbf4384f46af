// One game as it is being played: its moves, who plays it, and for how long.
#ifndef TTT_SESSION_MATCH_H
#define TTT_SESSION_MATCH_H

#include "rules/game.h"
#include "session/name.h"

// The clock stops here, at 500 hours, so that milliseconds fit an int.
enum { MAX_ELAPSED_MS = 1800000000 };

typedef struct {
    Game game;
    bool versus_computer; // which is then O
    Name players[2];      // by mark; empty where players go by their marks
    int elapsed_ms;
    bool clock_started;
} Match;

#endif
