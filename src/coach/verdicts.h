// A game, judged move by move. Judging runs from the end backwards: each move's value follows from
// the position after it, and is compared with what a hint in its own position suggests.
#ifndef TTT_COACH_VERDICTS_H
#define TTT_COACH_VERDICTS_H

#include "coach/advice.h"
#include "rules/record.h"

// Each step of effort is four times the work. At 0 a position gets the work of a hint.
enum { MAX_EFFORT = 3 };

// The played move is judged knowing the two moves after it. To be fair, a better move that is only
// estimated is played on for as many, and must not leave the opponent a decisive lead.
enum { TRIAL_PLIES = 2 };

typedef struct {
    Value played, alternative; // to the mover; UNRATED until judged
    int square;                // of the alternative
    bool hastens_loss;         // the move is proven to lose, where the alternative only looks bad
} MoveVerdict;

typedef enum {
    RATING_END, // of a game that is not over
    GLANCING,   // a short search, which is enough to clear most moves
    SEARCHING,
    TRYING_BETTER,
    COMPARING, // the move with a better one that still leaves the opponent ahead
} JudgingStep;

typedef struct {
    Record record;
    int effort;
    int unjudged; // the moves before this index still wait
    MoveVerdict of[MAX_SQUARES];
    JudgingStep step; // for the last of those
    struct {
        int count;
        int moves[TRIAL_PLIES]; // the better move, and then best play
        int lead;               // the opponent's, after the better move
    } trial;
} Verdicts;

// The position that `advise` must be asked about next, and the work that it deserves.
typedef struct {
    Board board;
    int work_ms;
} Inquiry;

void verdicts_begin(Verdicts *verdicts, const Record *record, int effort);

// Only while moves are unjudged. One move may take several inquiries.
Inquiry verdicts_next_inquiry(const Verdicts *verdicts);
void verdicts_accept(Verdicts *verdicts, const Advice *advice);

// Whether the move with this index changed the result, and whether that answer is proven.
bool verdicts_is_mistake(const Verdicts *verdicts, int index);
bool verdicts_is_proven(const Verdicts *verdicts, int index);

// These three go by the moves judged so far. The latest mistake is the one that decided the game:
// its index, or -1.
int verdicts_deciding_move(const Verdicts *verdicts);
int verdicts_count_mistakes(const Verdicts *verdicts);
bool verdicts_are_proven(const Verdicts *verdicts);

// Whether the loser never had a chance. The first move's value says who that is.
bool verdicts_lost_from_start(const Verdicts *verdicts);

#endif
