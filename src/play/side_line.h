// Moves that are no part of the game: those that a player tries in a review (TRYING), and a forced
// line that is stepped through (SHOWING_WHY).
#ifndef TTT_PLAY_SIDE_LINE_H
#define TTT_PLAY_SIDE_LINE_H

#include "play/play.h"
#include "search/continuation.h"

// Plays the square in place of the reviewed move, or goes on with what is being tried.
void side_line_try(Play *play, int square);

// Whether the engine must answer the move that was tried; and that answer.
bool side_line_needs_answer(const Play *play);
void side_line_take_answer(Play *play, const Advice *advice);

// What "Show why" would explain: the line that begins with this move, after so many of the game's.
typedef struct {
    int moves_before;
    int square; // NO_SQUARE if nothing is proven
    bool is_on_board;
} Doubt;

void side_line_show_why(Play *play, Doubt doubt, const Continuation *continuation);
void side_line_step(Play *play, int by);

// Returns to the review or the game.
void side_line_leave(Play *play);

// Milliseconds until its next mark appears by itself, or NO_DEADLINE; and that step.
int side_line_deadline(const Play *play);
void side_line_advance(Play *play);

#endif
