// What players, levels, squares and rules are called in a sentence.
#ifndef TTT_VIEW_NAMING_H
#define TTT_VIEW_NAMING_H

#include "base/message.h"
#include "store/score.h"

// Room for the longest text that the view has, with two of the longest names in it.
enum { SENTENCE_BYTES = 4 * NAME_BYTES };

Argument mark_argument(const char *name, Mark mark);
Argument square_argument(const char *name, const Rules *rules, int square);

// "Joe", "Player 1", or the mark of one who has no name; "Joe (X)" if both are called Joe. This
// and the next point into the game.
Message player_name(const Game *game, Mark mark);

// The same, but "You", "Friend" or the computer's level where those say more.
Message seat_title(const Game *game, Mark mark);

// A row of the score: "Joe", "You v Master".
Message score_title(Player player);

Message level_title(Level level);
Message computer_title(const Seat *seat);

// "4 × 4, 4 in a row".
Message rules_title(const Rules *rules);

// "Joe wins!", or the sentence with that id for a tie.
void write_result(Text *text, const char *tie_id, const Game *game, Mark winner);

// m:ss, or h:mm:ss from an hour.
void write_clock(Text *text, int elapsed_ms);

#endif
