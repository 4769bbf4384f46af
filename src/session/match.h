// One game as it is being played: its moves, who plays it, and for how long.
#ifndef TTT_SESSION_MATCH_H
#define TTT_SESSION_MATCH_H

#include "rules/record.h"
#include "search/levels.h"
#include "session/name.h"

// The clock stops here, at 500 hours, so that milliseconds fit an int.
enum { MAX_ELAPSED_MS = 1800000000 };

typedef struct {
    Record game;
    int played;           // the game's moves beyond these were undone, and can be redone
    bool versus_computer; // which is then O
    Level level;
    Name players[2]; // by mark; empty where players go by their marks
    int elapsed_ms;
    bool clock_started;
    bool counted; // it has had its one entry in the score
} Match;

void match_board(const Match *match, Board *board);
bool match_is_over(const Match *match);

// Whether `later` has the moves on `earlier`'s board, and perhaps more.
bool match_continues(const Match *later, const Match *earlier);
bool match_stands_as(const Match *a, const Match *b);

#endif
