// Turns a board and a claim into the prover's first node, and searches it.
#ifndef TTT_SEARCH_PROVER_ROOT_H
#define TTT_SEARCH_PROVER_ROOT_H

#include "search/prover/misere.h"
#include "search/prover/normal.h"

// Lists the side's lines from `first` on, and adds them to the node's key.
static void list_lines(const Board *board, Mark mark, Side side, Set *first, Node *node) {
    Lines *list = &node->of[side];
    *list = (Lines){first, 0};
    for (Line line = {0}; line_next(board, &line);) {
        if (line.marks[other_mark(mark)] > 0)
            continue;
        Set missing = EMPTY_SET;
        for (int i = 0; i < board->rules.line; i++)
            set_add(&missing, line.first + i * line.stride);
        first[list->count] = set_and(missing, node->open);
        node->key += line_key(first[list->count++], side);
    }
}

static Proof prove_root(Engine *engine, const Board *board, Claim claim, int *move) {
    *move = NO_SQUARE;
    if (engine->budget.spent)
        return UNDECIDED;
    if (engine->table.entry_words != 1 + SET_WORDS)
        table_reset(&engine->table, SET_WORDS);

    Node root = {.symmetries = symmetries_of(board),
                 .turn = board->turn == claim.winner ? ATTACKER : DEFENDER};
    Side completer = board->rules.misere ? DEFENDER : ATTACKER;
    root.allowance =
        claim.plies >= board->open ? UNLIMITED : (claim.plies + (root.turn == completer)) / 2;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board->marks[square] == NO_MARK)
            set_add(&root.open, square);
    Set *scratch = engine->scratch;
    list_lines(board, claim.winner, ATTACKER, scratch, &root);
    list_lines(board, other_mark(claim.winner), DEFENDER, scratch + root.of[ATTACKER].count, &root);
    engine->budget.credit -= 16 * rules_squares(&board->rules);

    // Where a proof needs no particular move, any will do.
    Prover prover = {engine, &board->rules,        scratch + engine->scratch_bytes / sizeof(Set),
                     &root,  set_first(root.open), false};
    Set zone;
    Side succeeded = root.allowance == 0   ? DEFENDER
                     : board->rules.misere ? search_misere(&prover, &root)
                                           : search(&prover, &root, &zone);
    if (prover.stopped)
        return UNDECIDED;
    if (succeeded == root.turn)
        *move = prover.root_move;
    return succeeded == ATTACKER ? PROVED : DISPROVED;
}

#endif
