// The note under the headline.
#ifndef TTT_VIEW_NOTE_H
#define TTT_VIEW_NOTE_H

#include "app/app.h"

// What was asked for: a hint, the reviewed move, or the square aimed at. Often nothing.
void write_lesson(Text *text, const App *app);

// A quieter line for when there is no lesson: the rules, whose move is awaited, the question
// whether to play again.
void write_prompt(Text *text, const App *app);

// "2: O plays b1", of the move with this index in the line's record.
Message step_sentence(const SideLine *line, int index);

#endif
