#include "search/ultimate/prover.h"

#include "search/ultimate/moves.h"

enum { START_WORK = 500, MOVE_WORK = 14, REWARD_PER_EFFORT = 12 };

// The share of time for proofs, by the most moves that the game can still last.
enum { ENDING_MOVES = 30, ENDING_PERCENT = 50, LATE_MOVES = 40, LATE_PERCENT = 15 };

// Whether the claim's winner, who cannot win at once, has too few turns or no line left.
static bool is_out_of_reach(const SetTables *sets, const Bitboards *position, Claim claim) {
    int side = (int)claim.winner;
    if (claim.plies < 2 + (position->turn == side) || !has_hope(sets, position, side))
        return true;
    int turns = (claim.plies + (position->turn == side)) / 2;
    int near = position->captured[side] | position->threatened[side];
    if (turns == 1)
        return !deciding_boards(sets, position, side);
    // Two more marks can capture only one small board, or two that each lack one mark.
    return turns == 2 && !sets->completers[position->captured[side]] &&
           sets->completers[near] != WHOLE_SET;
}

// An entry's note is its proof, and its payload the plies that the claim allowed. The first ply is
// always searched, so that the move taken last there is one that decides the claim.
static Proof decide(Walk *walk, Ply *ply, Claim claim) {
    Engine *engine = walk->engine;
    const Bitboards *position = &ply->position;
    Proof success = position->turn == claim.winner ? PROVED : DISPROVED;
    uint64_t key = ply_key(ply, (int)claim.winner), nodes_before = engine->budget.nodes;
    if (ply > walk->plies) {
        if (claim.plies > 0 && wins_at_once(&walk->sets, position))
            return success;
        if (is_out_of_reach(&walk->sets, position, claim))
            return DISPROVED;
        // A win holds with more plies, and a failure with fewer.
        int known;
        const uint64_t *plies = transpositions_find(&engine->transpositions, key, &known);
        if (plies && (known == PROVED ? (int)*plies <= claim.plies : (int)*plies >= claim.plies))
            return (Proof)known;
    }
    Claim rest = {claim.winner, claim.plies - (claim.plies != ANY_LENGTH)};
    Proof proof;
    int taken = 0;
    ply_list_moves(walk, ply, NO_MOVE);
    do {
        ply_take_move(walk, ply);
        taken++;
        proof = engine_charge(engine, MOVE_WORK) ? UNDECIDED : decide(walk, ply + 1, rest);
        if (proof == UNDECIDED)
            return UNDECIDED;
    } while (proof != success && ply->count > 0);
    int effort = effort_of_nodes(engine->budget.nodes - nodes_before);
    if (proof == success)
        ply_reward(walk, ply, taken, REWARD_PER_EFFORT * effort);
    *transpositions_store(&engine->transpositions, key, (int)proof, effort) = (uint64_t)claim.plies;
    return proof;
}

Proof prove_ultimate(Engine *engine, const Board *board, Claim claim, int *move) {
    transpositions_require(&engine->transpositions, 1);
    Walk *walk = walk_begin(engine, board);
    Ply *root = walk->plies;
    engine_charge(engine, START_WORK);
    Proof success = board->turn == claim.winner ? PROVED : DISPROVED;
    if (claim.plies > 0 && wins_at_once(&walk->sets, &root->position)) {
        *move = board_completing_move(board, board->turn);
        return success;
    }
    if (claim.plies >= board_moves_left(board))
        claim.plies = ANY_LENGTH;
    Proof proof = decide(walk, root, claim);
    *move = proof == success ? square_of_move(root->moves[root->count]) : NO_SQUARE;
    return proof;
}

int ultimate_proof_percent(const Board *board) {
    int moves = board_moves_left(board);
    return moves <= ENDING_MOVES ? ENDING_PERCENT : moves <= LATE_MOVES ? LATE_PERCENT : 0;
}
