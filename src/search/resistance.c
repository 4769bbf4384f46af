#include "search/resistance.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "rules/variant.h"

void rank_defences(const Board *board, Ranking *ranking) {
    if (board->rules.misere || !variant_of(&board->rules)->lines_lie_anywhere) {
        rank_squares(board, NULL, 0, ranking);
        return;
    }
    // A line counts sixteen times more for each mark that it is nearer to its end.
    enum { FARTHEST = 5, BITS_PER_MARK = 4 };
    int worths[MAX_SQUARES] = {0}, length = board->rules.line;
    for (Line line = {0}; line_next(board, &line);) {
        int lacking = clamp(length - line.marks[other_mark(board->turn)], 1, FARTHEST);
        for (int i = 0; i < length && line.marks[board->turn] == 0; i++)
            worths[line.first + i * line.stride] += 1 << BITS_PER_MARK * (FARTHEST - lacking);
    }
    rank_by_worth(board, worths, NULL, 0, ranking);
}

// The place, from `first` on, of the first move that is not proved to lose within the claim.
static int first_to_last(Engine *engine, const Board *board, const Ranking *ranking, int first,
                         Claim claim, Proof *proof) {
    *proof = PROVED;
    for (; first < ranking->count; first++) {
        Board after = board_after(board, ranking->squares[first]);
        int reply;
        if (after.over)
            *proof = PROVED;
        else if (claim.plies == 1)
            *proof = DISPROVED;
        else
            *proof = prove_bounded(engine, &after, (Claim){claim.winner, claim.plies - 1}, &reply);
        if (*proof != PROVED)
            break;
    }
    return first;
}

int resist(Engine *engine, const Board *board, Solution lost) {
    Ranking ranking;
    rank_defences(board, &ranking);
    int soonest = board->rules.misere ? 1 : 2, chosen = 0;
    Proof proof = DISPROVED;
    if (lost.plies > soonest) {
        chosen =
            first_to_last(engine, board, &ranking, 0, (Claim){lost.winner, lost.plies - 2}, &proof);
        return proof == DISPROVED ? ranking.squares[chosen] : lost.move;
    }
    // Where the budget runs out, the move that was being tested may be any move at all.
    for (int plies = soonest; proof == DISPROVED; plies += 2) {
        int next =
            first_to_last(engine, board, &ranking, chosen, (Claim){lost.winner, plies}, &proof);
        chosen = proof == DISPROVED ? next : chosen;
    }
    return ranking.squares[chosen];
}
