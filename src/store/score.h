// Wins, losses and ties. Nothing is ever added to a score: it is counted afresh from the games.
#ifndef TTT_STORE_SCORE_H
#define TTT_STORE_SCORE_H

#include "store/games.h"

typedef enum {
    BY_MARK,
    BY_NUMBER,
    BY_NAME,
    AGAINST_LEVEL, // whoever plays at this device
    AGAINST_FRIEND,
    PLAYER_KINDS
} PlayerKind;

// Whom a result is counted for.
typedef struct {
    PlayerKind kind;
    int which; // the Mark, number or Level. By name: NO_MARK, unless both in the game have the
               // name.
    const char *name;
} Player;

typedef struct {
    int wins, losses, ties;
} Tally;

enum { MAX_TALLY = 100000000 };

// A tally from a version 1 save, which did not keep the games behind it.
typedef struct {
    GameId id;
    char tab[TAB_NAME_BYTES];
    PlayerKind kind;
    int which;
    Name name;
    Tally tally;
    bool unsaved;
} Total;

// All that one tab's score is counted from.
typedef struct {
    const char *tab;
    const GameList *games;
    const Total *totals;
    int total_count;
    Stamp since; // the last reset, or 0
} Score;

typedef struct {
    Player player;
    Tally tally;
} ScoreRow;

// Whoever has the seat, by name, number or mark. The result points into the game.
Player player_by_name(const Game *game, Mark mark);

// The tally of whoever has this seat. That of the computer or a friend is the person's, reversed.
Tally score_of_seat(const Score *score, const Game *game, Mark mark);

// Fills in at most `most` rows, with those who have played most first. Returns how many.
int score_rows(const Score *score, ScoreRow rows[], int most);

#endif
