// A finished game, judged move by move. Judging runs from the end backwards: each move's value
// follows from the position after it, so only its best alternative has to be searched for.
#ifndef TTT_COACH_VERDICTS_H
#define TTT_COACH_VERDICTS_H

#include "coach/advice.h"
#include "rules/record.h"

typedef struct {
    Value played, alternative; // UNRATED until judged
    int square;                // of the alternative
} MoveVerdict;

typedef struct {
    Record record;
    int unjudged; // the moves before this index still wait
    MoveVerdict of[MAX_SQUARES];
} Verdicts;

// What `advise_alternative` must be asked next, and the time that it deserves.
typedef struct {
    Board board;
    int played;
    int time_ms;
} Inquiry;

void verdicts_begin(Verdicts *verdicts, const Record *finished);

// Only while moves are unjudged.
Inquiry verdicts_next_inquiry(const Verdicts *verdicts);
void verdicts_accept(Verdicts *verdicts, const Advice *advice);

// Whether the move with this index changed the result.
bool verdicts_is_mistake(const Verdicts *verdicts, int index);

// These three go by the moves judged so far. The latest mistake is the one that decided the game:
// its index, or -1.
int verdicts_deciding_move(const Verdicts *verdicts);
int verdicts_count_mistakes(const Verdicts *verdicts);
bool verdicts_are_proven(const Verdicts *verdicts);

#endif
