#include "coach/short_wins.h"

#include "search/resistance.h"

Engine borrow_engine(Engine *host) {
    Engine engine;
    transpositions_lend(&host->transpositions, host);
    engine_init(&engine, host->scratch, ENGINE_MIN_BYTES);
    engine.quick_proofs_only = true;
    engine.budget.clock = host->budget.clock;
    budget_waive(&engine.budget);
    return engine;
}

void begin_afresh(Engine *engine, int work) {
    // An analysis of a whole game stays in the table: it is slow to make, and always the same.
    if (!engine->transpositions.borrower)
        transpositions_reset(&engine->transpositions, 1);
    engine->work_limit = engine->work + (uint64_t)work;
}

Proof wins_within(Engine *engine, const Board *board, Mark winner, int moves, int *move) {
    *move = NO_SQUARE;
    if (board->over || moves < 1)
        return board->winner == winner ? PROVED : DISPROVED;
    Claim claim = {winner, 2 * moves - (board->turn == winner)};
    return prove_bounded(engine, board, claim, move);
}

Proof wins_by(Engine *engine, const Board *board, int square, int moves) {
    Board after = board_after(board, square);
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

int first_defence(Engine *engine, const Board *board, const Ranking *ranking, int moves) {
    uint64_t work_limit = engine_limit_work(engine, REPLY_WORK);
    int defence = NO_SQUARE;
    for (int i = 0, move; i < ranking->count && defence == NO_SQUARE; i++) {
        Board after = board_after(board, ranking->squares[i]);
        if (wins_within(engine, &after, after.turn, moves, &move) != PROVED)
            defence = ranking->squares[i];
    }
    engine->work_limit = work_limit;
    return defence;
}

bool play_out_by(Engine *engine, const Board *board, Mark winner, int moves, RankReplies *rank,
                 Continuation *line) {
    *line = (Continuation){.winner = winner};
    for (Board played = *board; !played.over;) {
        int move;
        if (played.turn == winner) {
            wins_within(engine, &played, winner, moves--, &move);
        } else {
            Ranking ranking;
            rank(&played, &ranking);
            while ((move = first_defence(engine, &played, &ranking, moves - 1)) == NO_SQUARE)
                moves--;
        }
        if (!board_place(&played, move))
            return false;
        line->moves[line->count++] = (uint8_t)move;
    }
    line->proven = true;
    return true;
}

bool play_out(Engine *engine, const Board *board, Mark winner, int moves, Continuation *line) {
    return play_out_by(engine, board, winner, moves, rank_defences, line);
}
