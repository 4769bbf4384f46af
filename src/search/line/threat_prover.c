// Depth-first proof-number search (Nagai, 2002). The attacker is the side that is claimed to win.
//
// Every proof comes with a zone: it would still hold, and be no longer, if the defender had one
// more mark on any square outside the zone. After a quiet move the defender first passes. The zone
// of that proof holds every reply that matters, and each refuted reply narrows it further.
//
// The tally decides what is proved. The threat map and the network only say what to try first.
#include "search/line/threat_prover.h"

#include "base/numbers.h"
#include "search/line/threat_prover/moves.h"

static Numbers search_node(Search *search, Node node, Numbers limits, Set *zone);

static Numbers search_child(Search *search, const Branching *from, int move, Numbers limits,
                            Set *zone) {
    Node node = node_after(search, from, move);
    if (move == PASS)
        return search_node(search, node, limits, zone);
    Undo undo;
    search->map.totals.turn = from->node.turn;
    threat_map_play(&search->map, move, &undo);
    tally_toggle(&search->tally, move, from->node.turn);
    NetworkUndo network_changes;
    if (search->network) {
        network_play(search->network, &search->map, move, &network_changes);
        search->work += NETWORK_WORK;
    }
    Numbers numbers = search_node(search, node, limits, zone);
    if (search->network)
        network_undo(search->network, &network_changes);
    tally_toggle(&search->tally, move, from->node.turn);
    threat_map_undo(&search->map, &undo);
    return numbers;
}

// The side to move needs one child to go its way, and the other side needs them all.
static int one_of(Numbers numbers, bool attacking) {
    return attacking ? numbers.proof : numbers.failure;
}

static Numbers numbers_from(int one, int all, bool attacking) {
    return (Numbers){(uint16_t)(attacking ? one : all), (uint16_t)(attacking ? all : one)};
}

// Searches the easiest child until the node is settled, or one of its numbers reaches its limit.
static Numbers search_children(Search *search, Branching *branching, Numbers limits) {
    bool attacking = branching->node.turn == search->attacker;
    int one_limit = one_of(limits, attacking), all_limit = one_of(limits, !attacking);
    for (;;) {
        Child *best = NULL;
        int one = ENDLESS, second = ENDLESS, all = 0, hardest = 0, unsettled = 0;
        for (int i = 0; i < branching->count; i++) {
            Child *child = &branching->children[i];
            int own = one_of(child->numbers, attacking);
            if (own < ENDLESS)
                own = lesser(own * child->weight / PLAIN_WEIGHT, ENDLESS - 1);
            int other = one_of(child->numbers, !attacking);
            all += other;
            hardest = greater(hardest, other);
            unsettled += own < ENDLESS;
            second = lesser(second, greater(own, one));
            if (own < one) {
                one = own;
                best = child;
            }
        }
        if (!best || one == 0)
            return numbers_from(one, best ? ENDLESS : 0, attacking);
        // Threats can come in any order, so a sum would count the same failures many times.
        all = lesser(attacking ? hardest + unsettled - 1 : all, ENDLESS - 1);
        if (one >= one_limit || all >= all_limit || search->stopped)
            return numbers_from(one, all, attacking);

        // Staying with a child until it looks three times as hard as the next saves going back and
        // forth.
        int limit = lesser(one_limit, 3 * second + 1);
        if (limit < ENDLESS)
            limit = (limit * PLAIN_WEIGHT + best->weight - 1) / best->weight;
        int share = attacking ? hardest : best->numbers.proof;
        Numbers child_limits = numbers_from(limit, all_limit - all + share, attacking);
        Set zone;
        best->numbers = search_child(search, branching, best->move, child_limits, &zone);
        if (best->numbers.proof == 0) {
            accept_proof(search, branching, best->move, zone);
            if (attacking)
                return WON;
        }
    }
}

static Numbers search_quiet(Search *search, Branching *branching, Numbers limits) {
    Numbers pass = {1, 1};
    Set zone = EMPTY_SET;
    recall(search, branching, PASS, &pass, &zone);
    if (pass.proof && pass.failure) {
        Numbers pass_limits = {(uint16_t)greater(limits.proof - REPLIES_PROOF, 1), limits.failure};
        pass = search_child(search, branching, PASS, pass_limits, &zone);
    }
    if (pass.proof && pass.failure)
        pass.proof = (uint16_t)lesser(pass.proof + REPLIES_PROOF, ENDLESS - 1);
    if (pass.proof)
        return pass;
    add_children(search, branching, set_and(zone, search->tally.open), zone);
    return search_children(search, branching, limits);
}

// Counter-threats far from the fight would multiply a proof by all their orders. So the attacker
// resolves to answer either square of one with the other, if that leaves the defender no new
// threat. Returns whether it has found such a pair, and given it to the defender.
static bool pair_off_counter(Search *search, int pair[2]) {
    Tally *tally = &search->tally;
    Set counters = squares_within(tally, search->defender, 2);
    if (!set_any(counters) || set_any(squares_within(tally, search->attacker, 1)))
        return false;
    Set wanted = squares_within(tally, search->attacker, 3);
    for (LineWalk walk = lines_needing(tally, search->defender, 2); walk_on(&walk);) {
        if (set_any(set_and(walk.lacking, wanted)))
            continue;
        search->work += 60;
        pair[0] = set_pop(&walk.lacking);
        pair[1] = set_pop(&walk.lacking);
        tally_toggle_pair(tally, pair[0], pair[1], search->defender);
        if (!set_any(squares_within(tally, search->defender, 1)) &&
            !set_any(set_minus(squares_within(tally, search->defender, 2), counters)))
            return true;
        tally_toggle_pair(tally, pair[0], pair[1], search->defender);
    }
    return false;
}

static Numbers search_moves(Search *search, Node node, Numbers limits, Set *zone) {
    Branching branching;
    branching.node = node;
    branching.quiet = false;
    branching.zone = EMPTY_SET;
    branching.count = 0;
    branching.asides = EMPTY_SET;
    branching.known_win = NO_SQUARE;
    bool attacking = node.turn == search->attacker;
    Numbers numbers;
    if (attacking ? list_attacks(search, &branching) : list_defences(search, &branching))
        numbers = attacking ? WON : FAILED;
    else if (branching.quiet)
        numbers = search_quiet(search, &branching, limits);
    else
        numbers = search_children(search, &branching, limits);
    if (attacking && !numbers.proof && branching.count)
        *transpositions_store(&search->engine->transpositions, node.attack_hash, 0,
                              KNOWN_WIN_EFFORT) = (uint64_t)search->winning_move;
    *zone = branching.zone;
    return numbers;
}

// `zone` means something only if the node is won.
static Numbers search_node(Search *search, Node node, Numbers limits, Set *zone) {
    uint64_t nodes_before = search->engine->budget.nodes;
    search->stopped = engine_charge(search->engine, 110 + search->work);
    search->work = 0;
    Numbers numbers;
    int pair[2];
    // Answering within a pair adds moves, so pairs are used only where the win may be any length.
    if (node.turn == search->defender && node.moves == ANY_LENGTH &&
        !set_any(squares_within(&search->tally, search->defender, 1)) &&
        pair_off_counter(search, pair)) {
        numbers = search_node(search, node, limits, zone);
        tally_toggle_pair(&search->tally, pair[0], pair[1], search->defender);
        set_add(zone, pair[0]);
        set_add(zone, pair[1]);
    } else {
        numbers = search_moves(search, node, limits, zone);
    }
    remember(search, node, numbers, *zone, search->engine->budget.nodes - nodes_before);
    return numbers;
}

Proof prove_by_threats(Engine *engine, const Board *board, Claim claim, int quiet_moves,
                       int *move) {
    Search *search = engine->scratch;
    tally_init(&search->tally, board);
    threat_map_init(&search->map, board);
    Network network;
    search->network = network_for(&network, &search->map);
    search->engine = engine;
    search->work = search->network ? NETWORK_START_WORK : 0;
    search->attacker = claim.winner;
    search->defender = other_mark(claim.winner);
    search->stopped = engine_charge(engine, 50 * rules_squares(&board->rules));
    transpositions_require(&engine->transpositions, SET_WORDS);

    bool attacking = board->turn == claim.winner;
    Node root = {board->turn,
                 claim.plies >= board->open ? ANY_LENGTH : (claim.plies + attacking) / 2,
                 quiet_moves,
                 .last_attack = NO_SQUARE,
                 .recent = {board->last, NO_SQUARE},
                 .attack_hash = scramble(~search->tally.key + claim.winner)};
    Set zone;
    bool won =
        !search->stopped && !search_node(search, root, (Numbers){ENDLESS, ENDLESS}, &zone).proof;
    *move = won && attacking ? search->winning_move : NO_SQUARE;
    return won ? PROVED : UNDECIDED;
}
