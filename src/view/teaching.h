// A review's lesson, and the steps of a forced line, as sentences.
#ifndef TTT_VIEW_TEACHING_H
#define TTT_VIEW_TEACHING_H

#include "base/text.h"
#include "coach/lesson.h"
#include "store/game.h"

// "g6 does not block O's open three. g8 stops that." Then, once the verdicts know it, that the game
// was lost before.
void write_game_lesson(Text *text, const Game *game, const Lesson *lesson,
                       const Verdicts *verdicts);

// "2: O plays b1, and makes a four.", for a step of a line that `winner` wins.
void write_step(Text *text, const Board *board, int square, Mark winner, int number);

// What that sentence speaks of, to be drawn.
Reason step_lines(const Board *board, int square, Mark winner);

#endif
