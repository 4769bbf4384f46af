// The list of games, finished or not, by id.
#ifndef TTT_STORE_GAMES_H
#define TTT_STORE_GAMES_H

#include "store/game.h"
#include "store/source.h"

// Past this many, the finished game that changed longest ago is dropped.
enum { MAX_GAMES = 5000 };

// What is looked at for every game, kept apart from the games so that it is quick to go through.
typedef struct {
    GameId id;
    Stamp changed;
    bool over;
    Mark winner;
    bool unsaved;
} Listing;

typedef struct {
    int count;
    int arrivals; // games that have joined the list, less those too old to stay at all
    Listing listings[MAX_GAMES + 1];
    Game games[MAX_GAMES + 1];
    int dropped_count; // and still to be removed from storage
    GameId dropped[MAX_GAMES];
} GameList;

// NULL if it is not in the list.
const Game *games_find(const GameList *list, GameId id);

// Adds the game, or keeps whichever copy of it has come further. If the other copy has moves that
// this one never had, it stays too, as a practice game.
void games_merge(GameList *list, const Game *game, Source source);

// Whether two copies of a game are at the same point, whatever their clocks say.
bool games_stand_alike(const Game *a, const Game *b);

// The index of the game that changed last before the one at `previous`, or -1. From -1, it gives
// the latest of all.
int games_next_older(const GameList *list, int previous);

#endif
