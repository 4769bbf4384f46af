// The loser's move from which they can learn most: a threat that they overlooked, or a win that
// they missed. Short proofs find it, so it comes long before a game's verdicts. As with puzzles,
// the work is counted and the answer is the same on every run and platform.
#ifndef TTT_COACH_LESSON_H
#define TTT_COACH_LESSON_H

#include "coach/ideas.h"
#include "search/continuation.h"

// What is known of the better move.
typedef enum {
    BETTER_WINS,
    BETTER_HOLDS,          // proved not to lose
    BETTER_STOPS_IT,       // proved to allow no win as quick, and no slower one was found
    BETTER_LOOKS_SO,       // no win against it was found
    BETTER_DELAYS,         // proved to lose too, but later
    BETTER_SEEMS_TO_DELAY, // proved to lose too, and no loss as quick was found
} Remedy;

typedef struct {
    const Idea *idea; // NULL if the game has no lesson, and then nothing else holds
    int index;        // of the move
    int better;
    Remedy remedy;
    int wins_in; // the moves that BETTER_WINS takes
    // The proof: the win that was missed, from `better`, or the loss, from the move played.
    Continuation line;
    // The square of that line on which the winner shows the idea; NO_SQUARE if it is a defence.
    int key;
    Reason drawn;
    // What follows the move played, to the end. After a missed win it may not be proven.
    Continuation sequel;
} Lesson;

static inline bool lesson_is_missed_win(const Lesson *lesson) {
    return lesson->line.moves[0] == lesson->better;
}

// The loser of an unfinished game is the side that faces a short forced win. There is no lesson
// without a loser, or in misère.
void find_lesson(Engine *engine, const Record *record, Lesson *lesson);

#endif
