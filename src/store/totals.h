// Results whose moves are not kept: those of games that have left the list, and the tallies of a
// version 1 save.
#ifndef TTT_STORE_TOTALS_H
#define TTT_STORE_TOTALS_H

#include "store/roster.h"
#include "store/source.h"

typedef struct {
    int wins, losses, ties;
} Tally;

enum { MAX_TALLY = 100000000 };

// One player's. A game's result has the game's id, and so is never counted twice.
typedef struct {
    char tab[TAB_NAME_BYTES];
    int player; // in the roster
    Tally tally;
    Stamp when;   // it came into this device's score; 0 for version 1, which is before any reset
    Level beaten; // see game_level_beaten
    Rules rules;  // in which it was
    bool unsaved;
} Total;

typedef struct {
    IdIndex index;
    Total at[MAX_INDEXED];
    Roster roster;
} Totals;

// Where two people at this device played a game, the second one's result has this id. It also
// leads back from that id to the game's.
static inline GameId second_result_id(GameId id) {
    return id ^ (GameId)1 << (ID_BITS - 1);
}

static inline bool totals_have(const Totals *totals, GameId id) {
    return index_find(&totals->index, id) >= 0;
}

// Returns false if there is no room for it.
bool totals_merge(Totals *totals, GameId id, const Total *total, Source source);

#endif
