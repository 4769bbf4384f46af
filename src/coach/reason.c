#include "coach/reason.h"

#include "coach/variants/coaching.h"

static int lines_completed(const Board *board, int square, Run lines[DIRECTIONS]) {
    Board after = board_after(board, square);
    return board_final_runs(&after, lines);
}

static bool is_only_draw(const Board *board, const Advice *advice) {
    int losing = 0, legal[MAX_SQUARES];
    for (int square = 0; square < MAX_SQUARES; square++)
        losing += advice->values[square].outlook == LOSES;
    return advice->complete && losing == board_legal_moves(board, legal) - 1 &&
           advice->values[advice->best].outlook == DRAWS;
}

// A lost game has no good move, so this says what the threat is, and not that a block meets it.
static Reason best_try(const Board *board, int square, const Coaching *coaching) {
    if (coaching->sends_opponent)
        return without_lines(BEST_TRY);
    Mark opponent = other_mark(board->turn);
    Reason reason = NO_REASON;
    Run *lines = reason.lines;
    if (!found(&reason, CANNOT_BLOCK, opponent,
               coaching->unblockable_threat && coaching->unblockable_threat(board, lines)) &&
        !found(&reason, BLOCKS_OPEN_THREE, opponent, open_threes_blocked(board, square, lines)))
        found(&reason, BEST_TRY, opponent, threats_of(board, opponent, lines));
    return reason;
}

static Reason reason_by_outlook(const Board *board, int square, Outlook outlook, bool only_draw) {
    int legal[MAX_SQUARES];
    Mark self = board->turn, opponent = other_mark(self);
    bool misere = board->rules.misere;
    Reason reason = NO_REASON;
    Run *lines = reason.lines;
    if (!misere && found(&reason, COMPLETES_LINE, self, lines_completed(board, square, lines)))
        return reason;
    if (board_legal_moves(board, legal) == 1)
        return without_lines(ONLY_MOVE);
    const Coaching *coaching = coaching_for(board);
    if (outlook == LOSES)
        return best_try(board, square, coaching);
    if (!coaching->sends_opponent &&
        (found(&reason, BLOCKS_LINE, opponent, threat_on(board, square, opponent, lines)) ||
         found(&reason, MAKES_FORK, self, if_several(threats_after(board, square, self, lines)))))
        return reason;
    if (only_draw)
        return without_lines(ONLY_DRAW);
    if (misere)
        return board_completing_move(board, self) != NO_SQUARE &&
                       !lines_completed(board, square, lines)
                   ? without_lines(AVOIDS_LINE)
                   : NO_REASON;
    return coaching->merit(board, square, outlook == WINS);
}

Reason reason_for(const Board *board, const Advice *advice) {
    return reason_by_outlook(board, advice->best, advice->values[advice->best].outlook,
                             is_only_draw(board, advice));
}

Reason reason_for_win(const Board *board, int square) {
    return reason_by_outlook(board, square, WINS, false);
}

Reason reason_for_step(const Board *board, int square, Mark winner) {
    bool winning = board->turn == winner;
    Reason reason = reason_by_outlook(board, square, winning ? WINS : DRAWS, false), fork;
    // A block that forks is played for the fork.
    return winning && reason.kind == BLOCKS_LINE &&
                   found(&fork, MAKES_FORK, winner,
                         if_several(threats_after(board, square, winner, fork.lines)))
               ? fork
               : reason;
}

Reason verdict_reason(const Verdicts *verdicts, int index) {
    const MoveVerdict *verdict = &verdicts->of[index];
    if (!(verdicts_is_mistake(verdicts, index) || verdict->hastens_loss) ||
        verdicts->record.rules.misere)
        return NO_REASON;
    int played = verdicts->record.moves[index];
    Board before;
    record_board(&verdicts->record, index, &before);
    Board after = board_after(&before, played);
    const Coaching *coaching = coaching_for(&before);
    Reason reason;
    Run *lines = reason.lines;
    if (found(&reason, MISSES_LINE, before.turn,
              lines_completed(&before, verdict->square, lines)) ||
        found(&reason, coaching->sends_opponent ? GIVES_GAME : LEAVES_LINE, after.turn,
              threats_of(&after, after.turn, lines) > 0))
        return reason;
    return coaching->fault(&before, played, verdict);
}
