// The sentences that tell how a game stands.
#ifndef TTT_VIEW_STATUS_H
#define TTT_VIEW_STATUS_H

#include "session/session.h"

// Room for any sentence of the view, with two names in it.
enum { SENTENCE_BYTES = 2 * NAME_BYTES + 256 };

// The turn or the result: "It is X's turn", "Joe wins!".
void status_headline(Text *text, const Session *session);

void status_result(Text *text, House house, const Match *match, const Board *end);

// The move just made or undone, and the lines it completed, for those who cannot see the board.
void status_last_move(Text *text, const Session *session);

// What the status adds on request: a hint, the reviewed move, or the square aimed at. It begins
// with a space, which parts it from the headline.
void status_lesson(Text *text, const Session *session);

// A quieter line for when there is no lesson: the computer's thinking, the rules, the question
// whether to play again.
void status_prompt(Text *text, const Session *session);

// m:ss, or h:mm:ss from an hour.
void status_clock(Text *text, int elapsed_ms);

// The player's name, or their mark if they have none.
void status_player(Text *text, const Match *match, Mark mark);

// "row", "column" or "diagonal".
const char *direction_name(Direction direction);

#endif
