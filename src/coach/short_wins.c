#include "coach/short_wins.h"

#include "search/ranking.h"
#include "search/solver.h"

enum { WORK_PER_MS = 100000 };

Engine borrow_engine(Engine *host) {
    Engine engine;
    transpositions_lend(&host->transpositions, host);
    engine_init(&engine, host->scratch, ENGINE_MIN_BYTES);
    engine.quick_proofs_only = true;
    return engine;
}

void begin_afresh(Engine *engine, int work_ms) {
    // A borrower's analysis is slow to make, and always the same.
    if (!engine->transpositions.borrower)
        transpositions_reset(&engine->transpositions, 1);
    engine->work_limit = engine->work + (uint64_t)work_ms * WORK_PER_MS;
}

Proof wins_within(Engine *engine, const Board *board, Mark winner, int moves, int *move) {
    *move = NO_SQUARE;
    if (board->over || moves < 1)
        return board->winner == winner ? PROVED : DISPROVED;
    return prove(engine, board, (Claim){winner, 2 * moves - (board->turn == winner)}, move);
}

Proof wins_by(Engine *engine, const Board *board, int square, int moves) {
    Board after = *board;
    board_place(&after, square);
    int reply;
    return wins_within(engine, &after, board->turn, moves - 1, &reply);
}

int quickest_win(Engine *engine, const Board *board, int most) {
    for (int moves = 1, move; moves <= most; moves++) {
        Proof proof = wins_within(engine, board, board->turn, moves, &move);
        if (proof != DISPROVED)
            return proof == PROVED ? moves : 0;
    }
    return 0;
}

// The first reply after which the win takes all of `moves`, or else NO_SQUARE.
static int reply_lasting(Engine *engine, const Board *board, int moves) {
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    for (int i = 0, move; i < ranking.count; i++) {
        Board after = *board;
        board_place(&after, ranking.squares[i]);
        if (wins_within(engine, &after, after.turn, moves - 1, &move) != PROVED)
            return ranking.squares[i];
    }
    return NO_SQUARE;
}

bool play_out(Engine *engine, const Board *board, Mark winner, int moves, Continuation *line) {
    Board played = *board;
    while (!played.over) {
        int move;
        if (played.turn == winner)
            wins_within(engine, &played, winner, moves--, &move);
        else
            while ((move = reply_lasting(engine, &played, moves)) == NO_SQUARE)
                moves--;
        if (!board_place(&played, move))
            return false;
        line->moves[line->count++] = (uint8_t)move;
    }
    line->winner = winner;
    line->proven = true;
    return true;
}
