// One game: its id, its record, who plays it, and for how long. Two games are the same when their
// ids are, never because their moves look alike.
#ifndef TTT_STORE_GAME_H
#define TTT_STORE_GAME_H

#include "base/numbers.h"
#include "notation/link.h"
#include "search/levels.h"
#include "store/name.h"
#include "store/room.h"

enum { ID_BITS = 48 };

// The clock stops here, at 500 hours, so that milliseconds fit an int.
enum { MAX_ELAPSED_MS = 1800000000 };

static inline int add_time(int total_ms, int passed_ms) {
    return total_ms + lesser(passed_ms, MAX_ELAPSED_MS - total_ms);
}

// A friend plays on another device, live or by links.
typedef enum { PERSON, COMPUTER, FRIEND, OCCUPANTS } Occupant;

typedef struct {
    Occupant occupant;
    Level level;   // of the computer
    bool is_rival; // and whether Rival chose it
    int number;    // 1 or 2 where the marks were dealt, and otherwise 0
    Name name;     // may be empty
} Seat;

typedef enum {
    SCORED,
    WATCHED,   // it came from elsewhere with no result, and is scored once a move is made here
    PRACTICE,  // a second try at a position
    IN_TOTALS, // a version 1 save has counted it already
    SCORINGS
} Scoring;

// Rival's strength, and the step by which it came there.
typedef struct {
    Level level;
    int step;
    bool went_down;
} RivalState;

// Milliseconds since 1970, as far as the device's clock allows: a later change always has a larger
// stamp.
typedef uint64_t Stamp;

typedef struct {
    // The facts, which a link or a file can bring further.
    GameId id;
    Record record;
    int played; // the record's moves beyond these were undone, and can be redone
    int given;  // moves that were on the board when it was begun from a position
    int elapsed_ms;
    bool clock_started;
    int sent;           // moves that the friend has, and that cannot be taken back
    int rewrites;       // how often undone moves have given way to others
    int replaced;       // the most moves that the record had when they did
    bool aided;         // by a hint, move values, a review or Undo, before its end
    Level rival_before; // these two are 0 until a game against Rival ends
    RivalState rival_after;
    Stamp changed;
    Stamp date; // of that change, by the clock alone; 0 where the stamp must serve

    // This device's part in it. Once a move has been made here, nothing that arrives changes that.
    char tab[TAB_NAME_BYTES];
    Seat seats[2]; // by Mark
    Scoring scoring;
    Room room;
    Stamp arrived;    // when its result was imported, if a reset here would otherwise hide it
    int imports;      // how often a file has changed it, which outweighs other windows' progress
    int removals;     // how often it was taken out of the list or put back: odd while it is out
    bool has_no_miss; // it has been searched for missed wins, and has no more to offer
} Game;

// When its result, if it has one, came into this device's score.
static inline Stamp game_scored_at(const Game *game) {
    return game->arrived > game->changed ? game->arrived : game->changed;
}

static inline bool game_is_live(const Game *game) {
    return game->room.code.text[0];
}

static inline bool game_is_removed(const Game *game) {
    return game->removals % 2 == 1;
}

void game_board(const Game *game, Board *board);

// The moves that are on the board, without the undone ones.
Record game_played_record(const Game *game);

// A game with no move, no position of its own and no seat in a room is not worth keeping.
bool game_is_blank(const Game *game);

// The mark whose seat holds such a player, X first; or NO_MARK.
Mark game_mark_of(const Game *game, Occupant occupant);

static inline bool game_has(const Game *game, Occupant occupant) {
    return game_mark_of(game, occupant) != NO_MARK;
}

// The level that a person has beaten alone, from an empty board; or else LEVEL_RANDOM.
Level game_level_beaten(const Game *game, Mark winner);

void game_set_tab(Game *game, const char *name);

// Plays a legal move. The undone moves stay only if it is the first of them.
void game_add_move(Game *game, int square);

// Turns the game into a second try, for the people at this device.
void game_make_practice(Game *game, GameId id);

// An id that follows from other facts, so that every window and device finds the same one.
GameId game_id_from_text(GameId base, const char *text);
GameId game_id_from_record(GameId base, const Record *record);

#endif
