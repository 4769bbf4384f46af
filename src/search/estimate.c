#include "search/estimate.h"

#include "search/methods.h"

enum { SHORT_PROOFS_PERCENT = 50, MOST_GAMES_PER_MOVE = 4000 };

// Drops the choices that lose, the quickest losses first. The winner is NO_MARK unless a choice
// wins or all lose.
static Estimate weed_out(Engine *engine, const Board *board, Ranking *choices) {
    for (int plies = 1; plies <= board_moves_left(board); plies++) {
        Claim claim = claim_ending_at(board, plies);
        for (int i = 0; i < choices->count;) {
            int square = choices->squares[i];
            Proof proof = prove_after(engine, board, square, claim);
            if (proof == UNDECIDED)
                return (Estimate){NO_SQUARE, NO_MARK, 0};
            if (proof == DISPROVED)
                i++;
            else if (claim.winner == board->turn || choices->count == 1)
                return (Estimate){square, claim.winner, plies};
            else
                ranking_drop(choices, square);
        }
    }
    return (Estimate){NO_SQUARE, NO_MARK, 0};
}

// Plays the square, and then random moves to the end. Returns the winner.
static Mark play_out(Engine *engine, Board board, int square, Random *random) {
    board_place(&board, square);
    while (!board.over) {
        int legal[MAX_SQUARES], count = board_legal_moves(&board, legal);
        board_place(&board, legal[random_below(random, count)]);
        budget_charge(&engine->budget, rules_squares(&board.rules));
    }
    return board.winner;
}

// Every choice gets as many games. The position is the seed, so the same work gives the same move.
static int best_in_random_games(Engine *engine, const Board *board, const Ranking *choices) {
    Random random = {board_hash(board)};
    int half_points[MAX_SQUARES] = {0}, best = 0;
    for (int game = 0; game < MOST_GAMES_PER_MOVE && choices->count > 1 && !engine->budget.spent;
         game++)
        for (int i = 0; i < choices->count; i++) {
            Mark winner = play_out(engine, *board, choices->squares[i], &random);
            half_points[i] += winner == board->turn ? 2 : winner == NO_MARK;
        }
    for (int i = 1; i < choices->count; i++)
        if (half_points[i] > half_points[best])
            best = i;
    return choices->squares[best];
}

Estimate estimate_move(Engine *engine, const Board *board, const Ranking *choices) {
    const Methods *methods = methods_for(board);
    if (methods->estimate)
        return methods->estimate(engine, board, choices);
    // Short proofs find the quick wins and losses, and random games choose among the rest.
    Ranking left = *choices;
    double deadline = budget_share(&engine->budget, SHORT_PROOFS_PERCENT);
    Estimate estimate = weed_out(engine, board, &left);
    budget_restore(&engine->budget, deadline);
    if (estimate.winner == NO_MARK)
        estimate.move = best_in_random_games(engine, board, &left);
    return estimate;
}
