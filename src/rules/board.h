// A position: the marks, whose turn it is, and the result once there is one. These functions hold
// for every variant.
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include <stdint.h>

#include "rules/rules.h"

typedef enum { MARK_X, MARK_O, NO_MARK } Mark;

static inline Mark other_mark(Mark mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

enum { VARIANT_STATE_BYTES = 12 };

typedef struct {
    Rules rules;
    int open; // empty squares
    int last; // the latest move, or NO_SQUARE
    Mark turn;
    Mark winner; // NO_MARK in a tie, and until the game is over
    bool over;
    uint8_t marks[MAX_SQUARES];         // each a Mark
    uint8_t state[VARIANT_STATE_BYTES]; // whatever else the variant must remember; 0 at first
} Board;

// A line that ends the game: `length` evenly spaced squares, both ends included.
typedef struct {
    int from, to;
    int length;
    Direction direction;
} Run;

bool run_holds(const Run *run, int square);

void board_init(Board *board, const Rules *rules, Mark first);
bool board_can_place(const Board *board, int square);

// Plays the square for the side to move. Changes nothing if that is illegal.
bool board_place(Board *board, int square);

// A copy of the board with that move made.
static inline Board board_after(const Board *board, int square) {
    Board after = *board;
    board_place(&after, square);
    return after;
}

// Lists the legal moves in reading order, and returns how many.
int board_legal_moves(const Board *board, int squares[MAX_SQUARES]);

// The most moves that the game can still last.
int board_moves_left(const Board *board);

// The runs that ended the game. Returns how many.
int board_final_runs(const Board *board, Run runs[DIRECTIONS]);
bool board_in_final_run(const Board *board, int square);

// What would follow if `mark` were to move and played the square. False if that would be illegal.
bool board_suppose(const Board *board, int square, Mark mark, Board *after);

// Who would win by that move. NO_MARK if nobody, or if it would be illegal.
Mark board_winner_if(const Board *board, int square, Mark mark);

// The first square on which `mark` would complete a line, or NO_SQUARE.
int board_completing_move(const Board *board, Mark mark);

// The same for the same rules and position, on every platform.
uint64_t board_hash(const Board *board);

#endif
