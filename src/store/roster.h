// Everyone who has a row in a score, each under a number.
#ifndef TTT_STORE_ROSTER_H
#define TTT_STORE_ROSTER_H

#include "store/game.h"
#include "store/id_index.h"

typedef enum {
    BY_MARK,
    BY_NUMBER,
    BY_NAME,
    AGAINST_LEVEL, // whoever plays at this device
    AGAINST_FRIEND,
    AGAINST_RIVAL,
    PLAYER_KINDS
} PlayerKind;

// Whom a result is counted for.
typedef struct {
    PlayerKind kind;
    int which; // the Mark, number or Level. By name: NO_MARK, unless both in the game have the
               // name.
    const char *name;
} Player;

enum { MAX_PLAYERS = 20000, NO_PLAYER = -1 };

typedef struct {
    IdIndex index;
    Player players[MAX_PLAYERS];
    size_t name_bytes;
    char names[MAX_PLAYERS * 100];
} Roster;

void roster_init(Roster *roster);

// The player's number, or NO_PLAYER. Names that differ only in letter case are one player's.
int roster_find(const Roster *roster, Player player);

// The same, but a newcomer is added while there is room.
int roster_enter(Roster *roster, Player player);

// Whoever has the seat, by name, number or mark. These two point into the game.
Player player_by_name(const Game *game, Mark mark);

// The row in which the person in this seat is counted.
Player player_in_seat(const Game *game, Mark mark);

#endif
