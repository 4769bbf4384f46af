#include "search/swindle.h"

#include "search/methods.h"

enum { LOSES = -1 };

// How many replies to the move turn the draw into a loss, or LOSES if the move itself loses.
static int losing_replies(Engine *engine, const Board *board, int square) {
    if (prove_after(engine, board, square, (Claim){other_mark(board->turn), ANY_LENGTH}) !=
        DISPROVED)
        return LOSES;
    Board next = board_after(board, square);
    int count = 0;
    for (int reply = 0; reply < rules_squares(&board->rules) && !engine->budget.spent; reply++)
        count += board_can_place(&next, reply) &&
                 prove_after(engine, &next, reply, (Claim){board->turn, ANY_LENGTH}) == PROVED;
    return count;
}

int swindle(Engine *engine, const Board *board, const Ranking *ranking) {
    const Methods *methods = methods_for(board);
    int best = methods->swindle ? methods->swindle(engine, board, ranking) : NO_SQUARE;
    if (best != NO_SQUARE)
        return best;
    int most = LOSES;
    for (int i = 0; i < ranking->count && !engine->budget.spent; i++) {
        int replies = losing_replies(engine, board, ranking->squares[i]);
        if (replies > most) {
            most = replies;
            best = ranking->squares[i];
        }
    }
    return best;
}
