// What Vanishing and Ultimate show that the marks alone do not.
#ifndef TTT_VIEW_VARIANTS_H
#define TTT_VIEW_VARIANTS_H

#include "base/message.h"
#include "rules/ultimate.h"

// Whether the mark on a square matters less: it is about to vanish, lies in a small board that is
// won, or is no part of the winning line.
bool is_faded(const Board *board, int square);

bool vanishes_next(const Board *board, int square);

bool has_small_boards(const Board *board);

// Who has won the small board that holds the square. NO_MARK in other variants.
Mark owner_around(const Board *board, int square);

// Ultimate's small boards. Other variants have none.
typedef struct {
    int centre; // a square
    Mark owner;
    bool closed, in_play;
} SmallBoard;

int small_boards(const Board *board, SmallBoard boards[SMALL_BOARDS]);

// One bit for each small board in which the opponent could answer a move here.
int answer_boards(const Board *board, int square);

// Each of these may be NO_MESSAGE. A further fact for a square's label; where the next move must
// go, or which mark goes with it; what the last move did besides marking its square; and why an
// empty square is refused.
Message square_fact(const Board *board, int square);
Message next_move_fact(const Board *board);
Message last_move_fact(const Board *before, const Board *after);
Message refusal_cause(const Board *board, int square);

// A completed line of small boards, or NO_MESSAGE where lines are of squares.
Message line_of_boards(const Board *board, Run run);

// How soon Vanishing's limit of moves ends the game, once it is near, or NO_MESSAGE.
Message limit_warning(const Board *board);

#endif
