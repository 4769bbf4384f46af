// The proof search where completing a line loses. An extra mark can hurt here, so none of the
// zones, pairings or forced moves of the normal game apply.
#ifndef TTT_SEARCH_LINE_PROVER_MISERE_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_MISERE_TEMPLATE_H

#include "base/numbers.h"
#include "search/line/prover/table.template.h"

typedef struct {
    Set fatal; // squares that complete a line
    Set live;
    int nearest; // the fewest squares that any line lacks
} Hazards;

static Hazards find_hazards(Lines lines) {
    Hazards found = {EMPTY_SET, EMPTY_SET, UNLIMITED};
    for (int i = 0; i < lines.count; i++) {
        int missing = set_count(lines.lines[i]);
        found.live = set_or(found.live, lines.lines[i]);
        found.nearest = lesser(found.nearest, missing);
        if (missing == 1)
            found.fatal = set_or(found.fatal, lines.lines[i]);
    }
    return found;
}

// Whether the defender has enough harmless squares to last, even if the attacker takes every
// other one of them.
static bool defender_outlasts(const Node *node, Hazards defender) {
    bool first = node->turn == DEFENDER;
    int moves = lesser(node->allowance, (set_count(node->open) + first) / 2);
    int harmless = (set_count(set_minus(node->open, defender.live)) + first) / 2;
    return moves < harmless + defender.nearest;
}

static Side search_misere(Prover *prover, const Node *node);

static Side try_misere_moves(Prover *prover, const Visit *visit, Set moves) {
    const Node *node = visit->node;
    Side mover = node->turn, succeeded;
    // Stay off one's own lines, and leave the opponent's unblocked.
    int scores[SET_SQUARES] = {0};
    add_potentials(node->of[mover], -1, moves, scores);
    add_potentials(node->of[!mover], -1, moves, scores);
    while (set_any(moves) && !prover->stopped) {
        if (recall_from_team(prover, visit, &succeeded, &EMPTY_SET))
            return succeeded;
        int move = next_move(prover, visit, moves, scores);
        Node child;
        node_play(prover, node, move, DEFENDER, &child);
        if (search_misere(prover, &child) == mover) {
            if (node == prover->root)
                prover->root_move = move;
            return mover;
        }
        set_remove(&moves, move);
        for (int symmetry = 1; node->symmetries >> symmetry; symmetry++)
            if (node->symmetries >> symmetry & 1)
                set_remove(&moves, prover->images[symmetry][move]);
    }
    return !mover;
}

// Returns the side that succeeds.
static Side search_misere(Prover *prover, const Node *node) {
    if (!node_enter(prover, node) || !set_any(node->open))
        return DEFENDER;
    Hazards hazards[2] = {find_hazards(node->of[ATTACKER]), find_hazards(node->of[DEFENDER])};
    bool needs_move = node == prover->root && node->turn == DEFENDER;
    if (!needs_move && defender_outlasts(node, hazards[DEFENDER]))
        return DEFENDER;

    // Squares on no line are all alike, so only their number matters, and one stands for all.
    Set live = set_or(hazards[ATTACKER].live, hazards[DEFENDER].live);
    Set dead = set_minus(node->open, live), moves = set_minus(live, hazards[node->turn].fatal);
    if (set_any(dead))
        set_add(&moves, set_first(dead));
    uint64_t key =
        node->key + scramble(0x082efa98ec4e6c89U + (uint64_t)(set_count(dead) * 2 + node->turn));

    Visit visit = visit_of(prover, node, key);
    Side succeeded;
    if (recall(prover, &visit, &succeeded, &EMPTY_SET))
        return succeeded;
    succeeded = try_misere_moves(prover, &visit, moves);
    remember(prover, &visit, succeeded, EMPTY_SET);
    return succeeded;
}

#endif
