#include "coach/verdicts.h"

// Small positions get time to be proven, and seldom use it. Large ones use all that they get.
enum { PROVABLE_MOVES = 25, PROVABLE_MS = 2000, ESTIMATED_MS = 300 };

// Moves on to the next move to judge. `best` is the value of the position just judged, to the side
// to move there. The move that led to it has the opposite value. A winning move cannot be a
// mistake, and needs no search.
static void step_back(Verdicts *verdicts, Value best) {
    while (--verdicts->unjudged > 0) {
        best = (Value){(uint8_t)(WINS + LOSES - best.outlook), 0, best.proven};
        verdicts->of[verdicts->unjudged - 1].played = best;
        if (best.outlook != WINS)
            return;
    }
}

void verdicts_begin(Verdicts *verdicts, const Record *finished) {
    *verdicts = (Verdicts){.record = *finished, .unjudged = finished->count + 1};
    Board end;
    record_board(finished, finished->count, &end);
    step_back(verdicts, value_of(&end, end.winner, 0, true));
}

Inquiry verdicts_next_inquiry(const Verdicts *verdicts) {
    int index = verdicts->unjudged - 1;
    Inquiry inquiry = {.played = verdicts->record.moves[index]};
    record_board(&verdicts->record, index, &inquiry.board);
    inquiry.time_ms =
        board_moves_left(&inquiry.board) <= PROVABLE_MOVES ? PROVABLE_MS : ESTIMATED_MS;
    return inquiry;
}

bool verdicts_is_mistake(const Verdicts *verdicts, int index) {
    return verdicts->of[index].alternative.outlook > verdicts->of[index].played.outlook;
}

void verdicts_accept(Verdicts *verdicts, const Advice *advice) {
    int index = verdicts->unjudged - 1;
    MoveVerdict *verdict = &verdicts->of[index];
    verdict->square = advice->best;
    if (advice->best != NO_SQUARE)
        verdict->alternative = advice->values[advice->best];

    Value best = verdicts_is_mistake(verdicts, index) ? verdict->alternative : verdict->played;
    best.proven = best.outlook == WINS ? best.proven : advice->complete && verdict->played.proven;
    step_back(verdicts, best);
}

int verdicts_deciding_move(const Verdicts *verdicts) {
    int index = verdicts->record.count - 1;
    while (index >= 0 && !verdicts_is_mistake(verdicts, index))
        index--;
    return index;
}

int verdicts_count_mistakes(const Verdicts *verdicts) {
    int mistakes = 0;
    for (int index = 0; index < verdicts->record.count; index++)
        mistakes += verdicts_is_mistake(verdicts, index);
    return mistakes;
}

bool verdicts_are_proven(const Verdicts *verdicts) {
    for (int index = verdicts->unjudged; index < verdicts->record.count; index++) {
        const MoveVerdict *verdict = &verdicts->of[index];
        if (!verdict->played.proven ||
            (verdict->alternative.outlook != UNRATED && !verdict->alternative.proven))
            return false;
    }
    return true;
}
