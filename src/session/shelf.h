// Unfinished games that a link, a retry or another window has displaced.
#ifndef TTT_SESSION_SHELF_H
#define TTT_SESSION_SHELF_H

#include "session/match.h"

enum { MAX_SHELVED = 8 };

typedef struct {
    int count;
    Match matches[MAX_SHELVED]; // the next to come back is first
} Shelf;

// Ignores a game that is over or has no moves, and drops earlier stages of this one. A game put
// `last` comes back after all the others.
void shelf_put(Shelf *shelf, const Match *match, bool last);

// The shelf must not be empty.
void shelf_take(Shelf *shelf, Match *match);

#endif
