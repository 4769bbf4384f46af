// A position: the marks, whose turn it is, and the result once there is one.
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include <stdint.h>

#include "rules/rules.h"

typedef enum { MARK_X, MARK_O, NO_MARK } Mark;

static inline Mark other_mark(Mark mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

typedef struct {
    Rules rules;
    uint8_t marks[MAX_SQUARES]; // each a Mark
    int open;                   // empty squares
    int last;                   // the latest move, or NO_SQUARE
    Mark turn;
    bool over;
    Mark winner; // NO_MARK in a tie, and until the game is over
} Board;

// An unbroken run of one mark that is long enough to end the game.
typedef struct {
    int from, to;
    int length;
    Direction direction;
} Run;

void board_init(Board *board, const Rules *rules, Mark first);
bool board_can_place(const Board *board, int square);

// Plays the square for the side to move. Changes nothing if that is illegal.
bool board_place(Board *board, int square);

// The runs that `mark` has, or would have, with a mark on `square`. Returns how many.
int board_runs_through(const Board *board, int square, Mark mark, Run runs[DIRECTIONS]);
bool board_completes_line(const Board *board, int square, Mark mark);

// The runs that ended the game. They all pass through the last move.
int board_final_runs(const Board *board, Run runs[DIRECTIONS]);
bool board_in_final_run(const Board *board, int square);

// Lists the empty squares in reading order, and returns how many.
int board_legal_moves(const Board *board, int squares[MAX_SQUARES]);

#endif
