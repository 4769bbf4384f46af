// The attacker's threats, and every reply to them that could matter.
#ifndef TTT_SEARCH_LINE_THREAT_PROVER_MOVES_H
#define TTT_SEARCH_LINE_THREAT_PROVER_MOVES_H

#include "base/numbers.h"
#include "search/line/threat_prover/guesses.h"

// Finds the attacker's forks. Each is a square and the two that it threatens: `used` gains all of
// those, and `blocks` keeps only the ones that every fork has. Returns a fork, or NO_SQUARE.
static int find_forks(const Search *search, Set *blocks, Set *used) {
    int fork = NO_SQUARE;
    uint8_t partners[MAX_SQUARES];
    Set seen = EMPTY_SET;
    for (LineWalk walk = lines_needing(&search->tally, search->attacker, 2); walk_on(&walk);) {
        Set rest = walk.lacking;
        int pair[2] = {set_pop(&rest)};
        pair[1] = set_first(rest);
        for (int i = 0; i < 2; i++) {
            int square = pair[i];
            if (set_has(seen, square) && partners[square] != pair[!i]) {
                Set squares = walk.lacking;
                set_add(&squares, partners[square]);
                *blocks = set_and(*blocks, squares);
                *used = set_or(*used, squares);
                fork = square;
            }
            set_add(&seen, square);
            partners[square] = (uint8_t)pair[!i];
        }
    }
    return fork;
}

// The squares that may leave a fork to be made: two lines must then need two marks, and cross.
static Set fork_makers(const Search *search, Set line_threats) {
    Set once = EMPTY_SET, makers = EMPTY_SET;
    for (LineWalk walk = lines_needing(&search->tally, search->attacker, 3); walk_on(&walk);) {
        bool crosses = set_any(set_and(walk.lacking, line_threats));
        makers = set_or(makers, crosses ? walk.lacking : set_and(walk.lacking, once));
        once = set_or(once, walk.lacking);
    }
    return makers;
}

// Takes note that a child is won. The defender's won children leave the list.
static void accept_proof(Search *search, Branching *branching, int move, Set zone) {
    if (!branching->quiet) {
        branching->zone = set_or(branching->zone, zone);
        set_add(&branching->zone, move);
        search->winning_move = move;
    }
    int kept = 0;
    for (int i = 0; i < branching->count; i++) {
        Child child = branching->children[i];
        if (child.move != move && (!branching->quiet || set_has(zone, child.move)))
            branching->children[kept++] = child;
    }
    branching->count = kept;
}

// Lists the moves with what is known of them. Returns whether the attacker is to move and one wins.
// A move that is not `forcing` is expected to cost more.
static bool add_children(Search *search, Branching *branching, Set moves, Set forcing) {
    Mark side = branching->node.turn;
    bool attacking = side == search->attacker;
    search->work += 12 * set_count(moves);
    for (Set rest = moves; set_any(rest);)
        __builtin_prefetch(transpositions_bucket(&search->engine->transpositions,
                                                 key_after(search, branching, set_pop(&rest))));
    uint8_t lags[MAX_SQUARES];
    int worth = weigh_moves(search, &branching->node, moves, lags);
    int relief = clamp(worth, -GREATEST_WORTH, GREATEST_WORTH) * COST_PER_WORTH_UNIT / WORTH_UNIT;
    Set related = attacking ? related_squares(search, branching->node.last_attack) : EMPTY_SET;
    while (set_any(moves)) {
        int move = set_pop(&moves), lag = lags[move];
        int cost = (set_has(forcing, move) ? FORCING_COST : QUIET_COST) - relief;
        Child child = attacking ? guess_attack(branching, move, cost, lag, set_has(related, move))
                                : guess_defence(move, lag);
        Set zone = EMPTY_SET;
        recall(search, branching, move, &child.numbers, &zone);
        if (child.numbers.proof) {
            branching->children[branching->count++] = child;
            continue;
        }
        accept_proof(search, branching, move, zone);
        if (attacking)
            return true;
        if (branching->quiet)
            moves = set_and(moves, zone);
    }
    return false;
}

// Returns whether the attacker has a win already.
static bool list_attacks(Search *search, Branching *branching) {
    const Tally *tally = &search->tally;
    Node node = branching->node;
    Set wins = squares_within(tally, search->attacker, 1);
    Set blocks = squares_within(tally, search->defender, 1);
    if (set_any(wins) && node.moves >= 1) {
        accept_proof(search, branching, set_first(wins), blocks);
        return true;
    }
    if (node.moves < 2 || node.ply >= MOST_PLIES || set_count(blocks) > 1)
        return false;
    branching->asides = blocks;
    if (set_any(blocks))
        return add_children(search, branching, blocks, blocks);
    Set forcing = EMPTY_SET, unused = EMPTY_SET;
    int fork = find_forks(search, &unused, &unused);
    if (fork != NO_SQUARE) {
        set_add(&forcing, fork);
        return add_children(search, branching, forcing, forcing);
    }
    if (node.moves < 3)
        return false;
    forcing = squares_within(tally, search->attacker, 2);
    forcing = set_or(forcing, fork_makers(search, forcing));
    bool may_be_quiet = node.quiet_moves > 0 && node.moves > 3;
    Set moves = may_be_quiet ? set_or(forcing, promising_squares(search)) : forcing;
    int note;
    const uint64_t *known =
        transpositions_find(&search->engine->transpositions, node.attack_hash, &note);
    if (known && set_has(moves, (uint8_t)*known))
        branching->known_win = (uint8_t)*known;
    return add_children(search, branching, moves, forcing);
}

// Returns whether the defender has got away. If the node is quiet, it lists nothing.
static bool list_defences(Search *search, Branching *branching) {
    const Tally *tally = &search->tally;
    Node node = branching->node;
    if (node.moves < 1 || set_any(squares_within(tally, search->defender, 1)))
        return true;
    Set wins = squares_within(tally, search->attacker, 1), blocks = tally->open;
    Set counters = squares_within(tally, search->defender, 2);
    if (set_any(wins)) {
        branching->zone = set_or(wins, counters);
        if (set_count(wins) == 1)
            add_children(search, branching, wins, wins);
        return false;
    }
    if (node.moves >= 2 && find_forks(search, &blocks, &branching->zone) != NO_SQUARE) {
        // One more mark in any of these lines would give the defender another counter-threat.
        branching->zone = set_or(branching->zone, squares_within(tally, search->defender, 3));
        branching->asides = set_minus(counters, blocks);
        add_children(search, branching, set_or(blocks, counters), blocks);
        return false;
    }
    // The zone of the pass's proof covers one extra mark of the defender's, and the reply is that
    // mark. No second one is covered, so this node's own zone is every open square.
    branching->zone = tally->open;
    branching->quiet = true;
    branching->asides = counters;
    return node.quiet_moves == 0 || node.moves < 3;
}

#endif
