// The coach's facts as sentences: hints, values and verdicts.
#ifndef TTT_VIEW_LESSONS_H
#define TTT_VIEW_LESSONS_H

#include "base/message.h"
#include "coach/reason.h"
#include "store/game.h"

// The sentence of a hint or a mistake that has this reason.
const char *reason_id(const Reason *reason, const Rules *rules);

// The best square, with a reason that follows from the position: "Hint: b2 blocks X's row."
void write_hint(Text *text, const Board *board, const Advice *advice);

// The deciding player's moves to the end, or 0 if they were not counted.
static inline int value_moves(Value value) {
    return (value.plies + 1) / 2;
}

// "wins in 2", "draws", "probably loses in 4".
Message value_words(Value value);

// "O played c3, which loses; b2 draws", for the move with this index.
void write_verdict(Text *text, const Game *game, const Verdicts *verdicts, int index);

// What that move allows or misses, if it is a mistake with a plain cause: "It leaves X's row open."
void write_verdict_reason(Text *text, const Game *game, const Verdicts *verdicts, int index);

// How a line of play ends.
Message ending_sentence(Mark winner);

// The rule that matters now, where it is not that of the usual game. May be NO_MESSAGE.
Message about_the_rules(const Board *board, bool person_to_move);

// "X was winning from the start", of a game for which verdicts_lost_from_start holds.
Message winner_from_start(const Verdicts *verdicts);

// How far judging has come, or what it found.
Message verdicts_summary(const Verdicts *verdicts, bool stopped);

#endif
