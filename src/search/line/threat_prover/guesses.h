// Which quiet moves the threat prover tries, and which moves first. None of this decides what
// counts as proved.
#ifndef TTT_SEARCH_LINE_THREAT_PROVER_GUESSES_H
#define TTT_SEARCH_LINE_THREAT_PROVER_GUESSES_H

#include "base/numbers.h"
#include "search/line/threat_prover/node.h"

// What is expected of a move before it is searched. These were tuned with bench/forced_wins.c.
// Costs are logarithms, in which DOUBLING is a factor of 2. A move's lag is how much less urgent
// it is than the most urgent.
enum {
    DOUBLING = 8,
    FORCING_COST = 26,
    QUIET_COST = 42,
    COST_PER_WORTH_UNIT = 6,
    GREATEST_WORTH = 6 * WORTH_UNIT,
    UNRELATED_COST = 16, // for a move that does not build on the attacker's last
    DEFENCE_COST = 16,
    MOST_COST = 100,
    // The rest are plain counts and proof numbers.
    LEAST_QUIET_PROMISE = 3,
    ATTACK_FAILURE = 4,
    DEFENCE_PROOF = 4,
    REPLIES_PROOF = 20, // added to that of a pass, for the replies that are still to come
    NOVELTY_PROOF = 60, // added to an attack's, where another is the known win
    PLAIN_WEIGHT = 8,
};

static int promise_of(const Tally *tally, int square, Mark mark) {
    static const uint8_t worths[MOST_NEEDED + 2] = {0, 0, 6, 4, 1, 0};
    int promise = 0;
    for (int i = 0; i < tally->through_count[square]; i++)
        promise += worths[lesser(tally->needs[mark][tally->through[square][i]], MOST_NEEDED + 1)];
    return promise;
}

static Set promising_squares(Search *search) {
    Set promising = EMPTY_SET, rest = squares_within(&search->tally, search->attacker, MOST_NEEDED);
    search->work += 3 * set_count(rest);
    while (set_any(rest)) {
        int square = set_pop(&rest);
        if (promise_of(&search->tally, square, search->attacker) >= LEAST_QUIET_PROMISE)
            set_add(&promising, square);
    }
    return promising;
}

// The squares of the live lines through the attacker's last move.
static Set related_squares(const Search *search, int last_attack) {
    const Tally *tally = &search->tally;
    if (last_attack == NO_SQUARE)
        return tally->open;
    Set squares = EMPTY_SET;
    for (int i = 0; i < tally->through_count[last_attack]; i++) {
        int line = tally->through[last_attack][i];
        if (tally->needs[search->attacker][line] <= MOST_NEEDED)
            squares = set_or(squares, tally->squares[line]);
    }
    return squares;
}

// Finds each move's lag, and returns the position's worth for the side to move.
static int weigh_moves(Search *search, const Node *node, Set moves, uint8_t lags[MAX_SQUARES]) {
    ThreatMap *map = &search->map;
    map->totals.turn = node->turn;
    // The network was not trained on positions with a four to block.
    const Network *network = map->totals.threats[!node->turn][COMPLETE] ? NULL : search->network;
    uint8_t squares[MAX_SQUARES] = {0};
    int urgencies[MAX_SQUARES], count = 0, top = INT16_MIN;
    while (set_any(moves))
        squares[count++] = (uint8_t)set_pop(&moves);
    Judgment judgment;
    judge(network, map, &judgment);
    rate(network, map, &judgment, node->recent, squares, count, urgencies);
    for (int i = 0; i < count; i++)
        top = greater(top, urgencies[i]);
    for (int i = 0; i < count; i++)
        lags[squares[i]] = (uint8_t)lesser(top - urgencies[i], UINT8_MAX);
    return judgment.worth;
}

static uint16_t factor_of(int cost) {
    cost = clamp(cost, 0, MOST_COST);
    return (uint16_t)(((DOUBLING + cost % DOUBLING) << cost / DOUBLING) / DOUBLING);
}

static Child guess_attack(const Branching *branching, int move, int cost, int lag, bool related) {
    Child child = {{1, ATTACK_FAILURE}, PLAIN_WEIGHT, (uint8_t)move};
    if (move == branching->known_win || set_has(branching->asides, move))
        return child;
    child.numbers.proof = factor_of(cost + lag / 2);
    if (branching->known_win != NO_SQUARE)
        child.numbers.proof += NOVELTY_PROOF;
    child.weight = factor_of(3 * DOUBLING + lag * 5 / 8 + (related ? 0 : UNRELATED_COST));
    return child;
}

static Child guess_defence(int move, int lag) {
    return (Child){{DEFENCE_PROOF, factor_of(DEFENCE_COST + lag / 4)}, PLAIN_WEIGHT, (uint8_t)move};
}

#endif
