#include "coach/verdicts.h"

#include "base/numbers.h"
#include "coach/threats.h"
#include "search/estimate.h"

// With no more moves left than this, a full search is likely to give a proof, so no short one is
// tried first.
enum { PROVABLE_MOVES = 25, GLANCES_PER_SEARCH = 8 };

// Leads are fitted to five in a row with many open squares, and say too little elsewhere.
enum { ROOM_TO_ATTACK = 100 };

enum {
    // Odds of over 4 to 1 may hide a forced win that is too long for a hint to see.
    DECISIVE_LEAD = 3 * WORTH_UNIT / 2,
    // Odds of 2 to 1, which the first player has from the start.
    CLEAR_LEAD = 3 * WORTH_UNIT / 4,
    // Moves that differ by less may well be as good as each other.
    CLEAR_DIFFERENCE = WORTH_UNIT / 2,
};

static const Value PROBABLE_LOSS = {LOSES, 0, false}, NO_RESULT_FOUND = {DRAWS, 0, false};

// Turns to the last unjudged move. `best` is the value of the position after it, to the side to
// move there, so the move has the opposite value. A winning move cannot be a mistake, and needs no
// search.
static void take_up_move(Verdicts *verdicts, Value best) {
    for (; verdicts->unjudged > 0; verdicts->unjudged--) {
        best = (Value){opposite_outlook(best.outlook), 0, best.proven};
        verdicts->of[verdicts->unjudged - 1].played = best;
        if (best.outlook != WINS)
            break;
    }
    verdicts->trial.count = 0;
    if (verdicts->unjudged == 0)
        return;
    Board board;
    record_board(&verdicts->record, verdicts->unjudged - 1, &board);
    verdicts->step = board_moves_left(&board) <= PROVABLE_MOVES ? SEARCHING : GLANCING;
}

void verdicts_begin(Verdicts *verdicts, const Record *record, int effort) {
    *verdicts = (Verdicts){.record = *record,
                           .effort = clamp(effort, 0, MAX_EFFORT),
                           .unjudged = record->count,
                           .step = RATING_END};
    Board end;
    record_board(record, record->count, &end);
    if (end.over)
        take_up_move(verdicts, value_of(&end, end.winner, 0, true));
}

Inquiry verdicts_next_inquiry(const Verdicts *verdicts) {
    Inquiry inquiry = {.work_ms = HINT_WORK_MS << 2 * verdicts->effort};
    if (verdicts->step == GLANCING)
        inquiry.work_ms /= GLANCES_PER_SEARCH;
    bool after_move = verdicts->step == RATING_END || verdicts->step == COMPARING;
    record_board(&verdicts->record, verdicts->unjudged - !after_move, &inquiry.board);
    for (int i = 0; verdicts->step == TRYING_BETTER && i < verdicts->trial.count; i++)
        board_place(&inquiry.board, verdicts->trial.moves[i]);
    return inquiry;
}

bool verdicts_is_mistake(const Verdicts *verdicts, int index) {
    return verdicts->of[index].alternative.outlook > verdicts->of[index].played.outlook;
}

bool verdicts_is_proven(const Verdicts *verdicts, int index) {
    const MoveVerdict *verdict = &verdicts->of[index];
    return verdict->played.proven &&
           (verdict->alternative.outlook == UNRATED || verdict->alternative.proven);
}

// A win needs one proven move, and any other result needs all of them.
static Value position_value(Value best, bool complete) {
    best.proven = best.proven && (complete || best.outlook == WINS);
    return best;
}

// `complete` says that the position holds nothing better than the alternative.
static void conclude(Verdicts *verdicts, int square, Value alternative, bool complete) {
    MoveVerdict *verdict = &verdicts->of[--verdicts->unjudged];
    verdict->square = square;
    verdict->alternative = alternative;
    take_up_move(verdicts, alternative.outlook >= verdict->played.outlook
                               ? position_value(alternative, complete)
                               : (Value){verdict->played.outlook, 0, false});
}

// The game was lost earlier, so an earlier move is to blame, or none.
static void reject_better(Verdicts *verdicts, int better) {
    MoveVerdict *verdict = &verdicts->of[verdicts->unjudged - 1];
    verdict->hastens_loss = verdict->played.proven;
    conclude(verdicts, better, PROBABLE_LOSS, false);
}

// Of the side to move in the current inquiry, or 0 where it cannot be trusted.
static int trusted_lead(const Verdicts *verdicts, const Advice *advice) {
    Board board = verdicts_next_inquiry(verdicts).board;
    return has_fours_and_threes(&board.rules) && board.open >= ROOM_TO_ATTACK ? advice->lead : 0;
}

// The outlook of that side, where a decisive lead counts as a result.
static Outlook prospect(const Verdicts *verdicts, const Advice *advice) {
    Value best = advice->values[advice->best];
    if (best.outlook != DRAWS || best.proven)
        return best.outlook;
    int lead = trusted_lead(verdicts, advice);
    return lead >= DECISIVE_LEAD ? WINS : lead <= -DECISIVE_LEAD ? LOSES : DRAWS;
}

static void weigh_advice(Verdicts *verdicts, const Advice *advice) {
    int index = verdicts->unjudged - 1, square = verdicts->record.moves[index];
    Value *played = &verdicts->of[index].played, best = advice->values[advice->best];
    // A proof overrules what hindsight only estimated.
    Value known = advice->complete && best.outlook == LOSES ? best : advice->values[square];
    if (known.proven)
        *played = (Value){known.outlook, 0, true};

    if (best.outlook <= played->outlook) {
        conclude(verdicts, advice->best, position_value(best, advice->complete), advice->complete);
    } else if (verdicts->step == GLANCING) {
        verdicts->step = SEARCHING;
    } else if (advice->best == square) {
        // The coach would have played the same, and knows nothing better.
        conclude(verdicts, square, (Value){played->outlook, 0, false}, false);
    } else if (best.outlook == WINS || best.proven) {
        conclude(verdicts, advice->best, best, advice->complete);
    } else if (prospect(verdicts, advice) == LOSES) {
        reject_better(verdicts, advice->best);
    } else {
        verdicts->step = TRYING_BETTER;
        verdicts->trial.moves[verdicts->trial.count++] = advice->best;
    }
}

static void continue_trial(Verdicts *verdicts, const Advice *advice) {
    int better = verdicts->trial.moves[0];
    Value best = advice->values[advice->best];
    bool opponent_to_move = verdicts->trial.count % 2 == 1;
    if (verdicts->trial.count == 1)
        verdicts->trial.lead = trusted_lead(verdicts, advice);
    if (prospect(verdicts, advice) == (opponent_to_move ? WINS : LOSES)) {
        reject_better(verdicts, better);
    } else if (best.outlook == DRAWS && !best.proven && verdicts->trial.count < TRIAL_PLIES) {
        verdicts->trial.moves[verdicts->trial.count++] = advice->best;
    } else if (verdicts->trial.lead >= CLEAR_LEAD &&
               !verdicts->of[verdicts->unjudged - 1].played.proven) {
        verdicts->step = COMPARING;
    } else {
        conclude(verdicts, better, NO_RESULT_FOUND, false);
    }
}

// Hindsight can show that a move loses, while one that is no better passes its short trial. So the
// advice after each of the two must tell them apart.
static void compare_with_better(Verdicts *verdicts, const Advice *after_played) {
    if (after_played->values[after_played->best].outlook == WINS ||
        after_played->lead >= verdicts->trial.lead + CLEAR_DIFFERENCE)
        conclude(verdicts, verdicts->trial.moves[0], NO_RESULT_FOUND, false);
    else
        reject_better(verdicts, verdicts->trial.moves[0]);
}

void verdicts_accept(Verdicts *verdicts, const Advice *advice) {
    switch (verdicts->step) {
    case RATING_END:
        take_up_move(verdicts, position_value(advice->values[advice->best], advice->complete));
        break;
    case GLANCING:
    case SEARCHING:
        weigh_advice(verdicts, advice);
        break;
    case TRYING_BETTER:
        continue_trial(verdicts, advice);
        break;
    case COMPARING:
        compare_with_better(verdicts, advice);
    }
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
    for (int index = verdicts->unjudged; index < verdicts->record.count; index++)
        if (!verdicts_is_proven(verdicts, index))
            return false;
    return true;
}

bool verdicts_lost_from_start(const Verdicts *verdicts) {
    if (verdicts->unjudged > 0 || verdicts->record.count == 0)
        return false;
    Outlook first = verdicts->of[0].played.outlook;
    return first != DRAWS && verdicts_count_mistakes(verdicts) == 0;
}
