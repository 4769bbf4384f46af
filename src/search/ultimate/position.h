// Ultimate on bitboards. A set is nine bits, for the cells of a small board or for small boards.
#ifndef TTT_SEARCH_ULTIMATE_POSITION_H
#define TTT_SEARCH_ULTIMATE_POSITION_H

#include "rules/ultimate.h"

enum { SETS = 1 << SMALL_BOARDS, WHOLE_SET = SETS - 1, MOST_MOVES = SMALL_BOARDS * SMALL_BOARDS };

// Facts about every set.
typedef struct {
    uint16_t completers[SETS]; // the members that would give it a line; all, if it has one
    uint8_t touched[SETS];     // a bit for each of the eight lines that it meets
    uint8_t size[SETS];
} SetTables;

// How near a side is to winning a small board. STARTED is followed by a grade for each further line
// that the side has begun and can still finish.
enum { BLOCKED, UNSTARTED, STARTED, ONE_WAY = STARTED + 4, TWO_WAYS, CAPTURED, GRADES };

// Arrays of two are by Mark.
typedef struct {
    uint64_t key;                    // of `cells`
    uint16_t cells[SMALL_BOARDS][2]; // the winner of a small board is given all of it
    uint8_t grades[SMALL_BOARDS][2];
    uint16_t captured[2], blocked[2];
    uint16_t threatened[2]; // where one more mark would capture
    uint16_t closed, playable;
    uint16_t turn;
} Bitboards;

// A move is its small board and its cell, four bits each.
enum { MOVE_CODES = SMALL_BOARDS << 4, NO_MOVE = 0xff };

static inline int move_of_square(int square) {
    return ultimate_board_of(square) << 4 | ultimate_cell_of(square);
}

static inline int square_of_move(int move) {
    return ultimate_square(move >> 4, move & 15);
}

void set_tables_init(SetTables *sets);
void bitboards_init(const SetTables *sets, const Board *board, Bitboards *position);
void bitboards_play(const SetTables *sets, const Bitboards *before, int move, Bitboards *after);

static inline int empty_cells(const Bitboards *position, int small) {
    return WHOLE_SET & ~(position->cells[small][MARK_X] | position->cells[small][MARK_O]);
}

// The small boards in which one more mark would win the game.
static inline int deciding_boards(const SetTables *sets, const Bitboards *position, int side) {
    return sets->completers[position->captured[side]] & position->threatened[side];
}

static inline bool wins_at_once(const SetTables *sets, const Bitboards *position) {
    return (deciding_boards(sets, position, position->turn) & position->playable) != 0;
}

// Whether some line of small boards is still within the side's reach.
static inline bool has_hope(const SetTables *sets, const Bitboards *position, int side) {
    return sets->touched[position->blocked[side]] != UINT8_MAX;
}

#endif
