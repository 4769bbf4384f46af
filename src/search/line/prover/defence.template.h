// What the defender can see without search: that the attacker's lines can all be stopped, or else
// which move comes nearest to that.
#ifndef TTT_SEARCH_LINE_PROVER_DEFENCE_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_DEFENCE_TEMPLATE_H

#include "search/line/prover/node.template.h"
#include "search/line/prover/pairing.template.h"

enum { HOPELESS = 2 * MAX_PAIRED_LINES };

// How far the defender is from stopping every line, if they held `taken` and the attacker were to
// move: the squares that a pairing lacks. At 0, `zone` gets the squares that the defence needs.
// Not inlined, or its arrays would be on the stack once for every ply.
__attribute__((noinline)) static int shortfall(Prover *prover, const Node *node, Set taken,
                                               Set *zone) {
    Pairing pairing;
    Lines lines = node->of[ATTACKER];
    Set squares = EMPTY_SET;
    int potential = 0;
    pairing.count = 0;
    for (int i = 0; i < lines.count; i++) {
        Set line = lines.lines[i];
        if (set_any(set_and(line, taken)) || set_count(line) > node->allowance)
            continue;
        if (pairing.count == MAX_PAIRED_LINES)
            return HOPELESS;
        pairing.lines[pairing.count++] = line;
        potential += line_potential(line);
        squares = set_or(squares, line);
    }
    int lacking = find_pairing(&pairing, squares, node->untried);
    engine_charge(prover->engine, pairing.work * SET_WORDS);
    // Erdős and Selfridge (1973): a completed line has a potential of CERTAIN. From under half of
    // that, a defender who always takes the square of most potential keeps the sum below it.
    if (lacking > 0 && potential >= CERTAIN / 2)
        return lacking;
    *zone = set_or(taken, lacking ? squares : pairing.matching.held);
    if (node->allowance != UNLIMITED)
        secure(zone, lines, node->allowance + 1);
    return 0;
}

// What a line adds to the scores of its squares, by how many it lacks. They were tuned on boards
// with four and five in a row. The potential, which halves, would neglect the longer lines.
static const int BLOCK_WEIGHTS[MAX_SIDE + 1] = {0,  256, 256, 154, 92, 55, 33, 20,
                                                12, 7,   4,   3,   2,  1,  1,  1};
static const int THREAT_WEIGHTS[MAX_SIDE + 1] = {0, 400, 400, 97, 33, 23, 12, 6, 3, 1};

static void add_weights(Lines lines, const int *weights, Set wanted, int scores[SET_SQUARES]) {
    for (int i = 0; i < lines.count; i++) {
        int weight = weights[set_count(lines.lines[i])];
        for (Set rest = set_and(lines.lines[i], wanted); set_any(rest);)
            scores[set_pop(&rest)] += weight;
    }
}

// Scores the defender's moves, of which there is at least one, and tries the best few for one that
// leaves every line stopped. Returns it, or NO_SQUARE. Those that came near gain in score.
static int weigh_defences(Prover *prover, const Node *node, Set moves, int scores[SET_SQUARES],
                          Set *zone) {
    enum { MOST_TRIES = 6, LEAST_PERCENT = 70, FAR = 24, SCORE_PER_SQUARE = 40 };
    add_weights(node->of[ATTACKER], BLOCK_WEIGHTS, moves, scores);
    add_weights(node->of[DEFENDER], THREAT_WEIGHTS, moves, scores);
    int least = scores[highest_scoring(moves, scores)] * LEAST_PERCENT / 100;
    for (int tries = 0; tries < MOST_TRIES && set_any(moves); tries++) {
        int move = highest_scoring(moves, scores);
        if (scores[move] < least)
            break;
        Set taken = EMPTY_SET;
        set_add(&taken, move);
        int lacking = shortfall(prover, node, taken, zone);
        if (lacking == 0)
            return move;
        if (lacking > FAR)
            break;
        scores[move] += (FAR - lacking) * SCORE_PER_SQUARE;
        set_remove(&moves, move);
    }
    return NO_SQUARE;
}

#endif
