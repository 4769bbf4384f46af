#include "search/plain/prover.h"

#include "base/numbers.h"
#include "base/random.h"

enum { WORK_PER_SQUARE = 8 };

// The plain search finishes few positions with more moves left than ENDING_MOVES.
enum { ENDING_MOVES = 20, ENDING_PROOF_PERCENT = 80, EARLIER_PROOF_PERCENT = 30 };

static Proof decide(Engine *engine, const Board *board, Claim claim);

// Sets `move` only if the answer favours the side to move.
static Proof try_moves(Engine *engine, const Board *board, Claim claim, int *move) {
    bool attacking = board->turn == claim.winner;
    Proof success = attacking ? PROVED : DISPROVED, failure = attacking ? DISPROVED : PROVED;
    int squares = rules_squares(&board->rules);
    if (budget_charge(&engine->budget, WORK_PER_SQUARE * squares))
        return UNDECIDED;
    // A win at once is looked for first, which makes a threat that was ignored cheap to punish.
    for (int square = 0; square < squares && claim.plies > 0; square++)
        if (board_winner_if(board, square, board->turn) == board->turn) {
            *move = square;
            return success;
        }
    for (int square = 0; square < squares; square++) {
        if (!board_can_place(board, square))
            continue;
        Board next = *board;
        board_place(&next, square);
        Proof proof = decide(engine, &next, (Claim){claim.winner, claim.plies - 1});
        if (proof == success)
            *move = square;
        if (proof != failure)
            return proof;
    }
    return failure;
}

// An entry's note is its proof, and its payload the plies that the claim allowed.
static Proof decide(Engine *engine, const Board *board, Claim claim) {
    if (board->over)
        return board->winner == claim.winner && claim.plies >= 0 ? PROVED : DISPROVED;
    if (claim.plies < 1)
        return DISPROVED;
    claim.plies = lesser(claim.plies, board_moves_left(board));

    // A win holds with more plies, and a failure with fewer.
    uint64_t key = scramble(board_hash(board) + claim.winner), plies = (uint64_t)claim.plies;
    int known;
    const uint64_t *known_plies = transpositions_find(&engine->transpositions, key, &known);
    if (known_plies && (known == PROVED ? *known_plies <= plies : *known_plies >= plies))
        return (Proof)known;

    uint64_t nodes_before = engine->budget.nodes;
    int move;
    Proof proof = try_moves(engine, board, claim, &move);
    if (proof != UNDECIDED)
        *transpositions_store(&engine->transpositions, key, (int)proof,
                              effort_of_nodes(engine->budget.nodes - nodes_before)) = plies;
    return proof;
}

Proof prove_plainly(Engine *engine, const Board *board, Claim claim, int *move) {
    transpositions_require(&engine->transpositions, 1);
    *move = NO_SQUARE;
    return try_moves(engine, board, claim, move);
}

int plain_proof_percent(const Board *board) {
    return board_moves_left(board) <= ENDING_MOVES ? ENDING_PROOF_PERCENT : EARLIER_PROOF_PERCENT;
}
