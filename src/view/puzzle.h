// The puzzle's words, and what stands around its board.
#ifndef TTT_VIEW_PUZZLE_H
#define TTT_VIEW_PUZZLE_H

#include "app/app.h"

// "X to play and win in 3".
Message puzzle_headline(const Play *play);

// Why a move was wrong, or the help that was asked for. Often nothing.
void write_puzzle_lesson(Text *text, const App *app);

// How the puzzle stands, when there is no lesson.
Message puzzle_prompt(const App *app);

// The words that go with a link to the puzzle. They spoil nothing.
void write_puzzle_boast(Text *text, const App *app);

void view_puzzle(Text *json, const App *app);

#endif
