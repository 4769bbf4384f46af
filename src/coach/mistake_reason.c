// What is wrong with a mistake. coach/reason.h declares it.
#include "coach/variant_reasons.h"

#include "rules/ultimate.h"
#include "rules/vanishing.h"

static bool find_open_three(const Board *board, Mark mark, Run *line) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            if (board->marks[square] == mark && open_three_at(board, square, direction, mark, line))
                return true;
    return false;
}

// One that the side to move can make after the mistake, and not after the better move.
static int double_threat_allowed(const Board *after, const Board *instead,
                                 Run lines[MAX_REASON_LINES]) {
    Run unused[MAX_REASON_LINES];
    for (int square = 0; square < rules_squares(&after->rules); square++) {
        int count = attacks_from(after, square, after->turn, lines);
        if (count > 1 && attacks_from(instead, square, after->turn, unused) < 2)
            return count;
    }
    return 0;
}

Reason verdict_reason(const Verdicts *verdicts, int index) {
    const MoveVerdict *verdict = &verdicts->of[index];
    if (!(verdicts_is_mistake(verdicts, index) || verdict->hastens_loss) ||
        verdicts->record.rules.misere)
        return NO_REASON;
    int played = verdicts->record.moves[index];
    Board before;
    record_board(&verdicts->record, index, &before);
    Board after = before, instead = before;
    board_place(&after, played);
    board_place(&instead, verdict->square);
    Mark self = before.turn, opponent = after.turn;
    bool ultimate = before.rules.variant == &ULTIMATE;

    Reason reason;
    Run *lines = reason.lines;
    if (found(&reason, MISSES_LINE, self, board_final_runs(&instead, lines)) ||
        found(&reason, ultimate ? GIVES_GAME : LEAVES_LINE, opponent,
              threats_of(&after, opponent, lines) > 0))
        return reason;
    if (ultimate)
        return ultimate_fault(&before, played, verdict->square);
    if (before.rules.variant == &VANISHING)
        return vanishing_fault(&before, played, verdict->square);
    if (verdict->alternative.outlook == WINS &&
        found(&reason, MISSES_FORK, self, if_several(threats_of(&instead, self, lines))))
        return reason;
    if (verdict->played.outlook != LOSES)
        return NO_REASON;
    // An opponent who must block first has no time for a slower attack.
    bool has_time = threats_of(&after, self, lines) == 0;
    if ((has_time &&
         found(&reason, LEAVES_OPEN_THREE, opponent, find_open_three(&after, opponent, lines))) ||
        found(&reason, ALLOWS_FORK, opponent, find_fork(&after, opponent, true, lines)) ||
        (has_time && found(&reason, ALLOWS_DOUBLE_THREAT, opponent,
                           double_threat_allowed(&after, &instead, lines))))
        return reason;
    return NO_REASON;
}
