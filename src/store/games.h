// The list of games, finished or not, by id.
#ifndef TTT_STORE_GAMES_H
#define TTT_STORE_GAMES_H

#include "store/totals.h"

// Past this many, the oldest game leaves the list, and its result becomes a total.
enum { MAX_GAMES = 5000 };

// What is looked at for every game, kept apart from the games so that it is quick to go through.
typedef struct {
    GameId id;
    Stamp changed;
    bool over, removed;
    Mark winner;
    int players[2]; // by Mark: for whom its result counts, or NO_PLAYER
    Level beaten;
    bool unsaved;
    bool imported; // by the latest import
} Listing;

static inline bool listing_is_older(const Listing *a, const Listing *b) {
    return a->changed != b->changed ? a->changed < b->changed : a->id < b->id;
}

typedef struct {
    int count;
    Listing listings[MAX_GAMES + 1];
    Game games[MAX_GAMES + 1];
    int dropped_count; // and still to be removed from storage
    GameId dropped[MAX_GAMES];
    Totals totals;
} GameList;

// The game's place in the list, or else `count`.
int games_index(const GameList *list, GameId id);

// NULL if it is not in the list.
const Game *games_find(const GameList *list, GameId id);

// Puts a game in the list, in place of any with its id.
void games_put(GameList *list, const Game *game, bool unsaved);

// Merges a copy from a window of this device: the one that has come further stays. If the other has
// moves that this one never had, it stays too, as a practice game.
void games_merge(GameList *list, const Game *game, Source source);

// Positive if `a` has come further than `b`, and 0 only if they are the same.
int games_compare_progress(const Game *a, const Game *b);

// Whether two copies of a game are at the same point, whatever their clocks say. A game that no
// longer stands like its stored copy gets a new stamp, as after a move.
bool games_stand_alike(const Game *a, const Game *b);

// Whether `a` has later word from a player of a live game than `b` has.
bool games_room_is_ahead(const Game *a, const Game *b);

// One player's part of a listed game's result. Its `player` is NO_PLAYER if there is none.
Total games_result(const GameList *list, int index, Mark mark);

// The index of the game that changed last before the one at `previous`, or -1. From -1, it gives
// the latest of all. It passes over those that the player has removed, and the count does too.
int games_next_older(const GameList *list, int previous);
int games_count_shown(const GameList *list);

#endif
