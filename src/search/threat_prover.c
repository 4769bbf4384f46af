// Depth-first proof-number search (Nagai, 2002). The attacker is the side that is claimed to win.
//
// Every proof comes with a zone: it would still hold, and be no longer, if the defender had one
// more mark on any square outside the zone. After a quiet move the defender first passes. The zone
// of that proof holds every reply that matters, and each refuted reply narrows it further.
#include "search/threat_prover.h"

#include "search/prover/tally.h"

enum { PASS = MAX_SQUARES, ENDLESS = 0xffff };

// What is expected of a move before it is searched. These were tuned with bench/forced_wins.c.
enum {
    FORCING_COST = 150,
    QUIET_COST = 3000,
    UNRELATED_FACTOR = 3, // for a move that shares no line with the attacker's last
    LEAST_QUIET_PROMISE = 12,
    ATTACK_FAILURE = 4,
    DEFENCE_PROOF = 4,
    DEFENCE_COST = 100,
    REPLIES_PROOF = 20, // added to that of a pass, for the replies that are still to come
};

// Estimates of the work left to prove a node, and to give it up. 0 is done.
typedef struct {
    uint16_t proof, failure;
} Numbers;

#define WON ((Numbers){0, ENDLESS})
#define FAILED ((Numbers){ENDLESS, 0})

typedef struct {
    Mark turn;
    int moves; // left to the attacker, or ANY_LENGTH
    int quiet_moves;
    int last_attack; // or NO_SQUARE
} Node;

typedef struct {
    Numbers numbers;
    uint8_t move;
} Child;

typedef struct {
    Node node;
    bool quiet; // the defender is to move, and faces neither a line nor a fork
    Set zone;
    int count;
    Child children[MAX_SQUARES];
} Branching;

typedef struct {
    Tally tally;
    Engine *engine;
    Mark attacker, defender;
    int winning_move; // of the node that was proved last
    int work;         // done, and not yet charged
    bool stopped;
} Search;

_Static_assert(sizeof(Search) <= ENGINE_MIN_SCRATCH_BYTES, "the search lives in scratch memory");

// An entry of the table holds a proof's zone, or else Numbers for each count of quiet moves.
static uint64_t node_key(const Search *search, uint64_t marks_key, Node node) {
    return scramble(marks_key + (uint64_t)(node.moves << 2 | search->attacker << 1 | node.turn));
}

static void remember(Search *search, Node node, Numbers numbers, Set zone, uint64_t nodes) {
    TranspositionTable *table = &search->engine->transpositions;
    uint64_t key = node_key(search, search->tally.key, node);
    Set payload = zone;
    if (numbers.proof) {
        int won;
        const uint64_t *old = transpositions_find(table, key, &won);
        if (old && won)
            return;
        payload = EMPTY_SET;
        if (old)
            __builtin_memcpy(&payload, old, sizeof payload);
        __builtin_memcpy(&payload.words[node.quiet_moves], &numbers, sizeof numbers);
    }
    int effort = effort_of_nodes(nodes) + !numbers.proof;
    __builtin_memcpy(transpositions_store(table, key, !numbers.proof, effort), &payload,
                     sizeof payload);
    if (!numbers.proof && node.moves != ANY_LENGTH)
        remember(search, (Node){node.turn, ANY_LENGTH}, numbers, zone, nodes);
}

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

static int promise_of(const Tally *tally, int square, Mark mark) {
    static const uint8_t worths[MOST_NEEDED + 2] = {0, 0, 6, 4, 1, 0};
    int promise = 0;
    for (int i = 0; i < tally->through_count[square]; i++)
        promise += worths[lesser(tally->needs[mark][tally->through[square][i]], MOST_NEEDED + 1)];
    return promise;
}

// The squares that share a live line with the attacker's last move.
static Set related_squares(const Search *search, int last_attack) {
    const Tally *tally = &search->tally;
    if (last_attack == NO_SQUARE)
        return tally->open;
    Set squares = EMPTY_SET;
    for (int i = 0; i < tally->through_count[last_attack]; i++) {
        int line = tally->through[last_attack][i];
        if (tally->needs[search->attacker][line] < BLOCKED)
            squares = set_or(squares, tally->squares[line]);
    }
    return squares;
}

static Numbers guess_attack(const Search *search, int move, bool forcing, bool related) {
    int promise = promise_of(&search->tally, move, search->attacker);
    int cost = (forcing ? FORCING_COST : QUIET_COST) * (related ? 1 : UNRELATED_FACTOR);
    return (Numbers){(uint16_t)(1 + cost / (4 + promise * promise / 16)), ATTACK_FAILURE};
}

static Numbers guess_defence(const Search *search, int move) {
    int promise = promise_of(&search->tally, move, search->attacker) +
                  promise_of(&search->tally, move, search->defender);
    return (Numbers){DEFENCE_PROOF, (uint16_t)(1 + DEFENCE_COST / (8 + promise))};
}

static Node node_after(const Search *search, const Branching *from, int move) {
    Node node = from->node;
    if (node.turn == search->attacker) {
        node.moves -= node.moves != ANY_LENGTH;
        node.last_attack = move;
    }
    node.quiet_moves = move == PASS ? 0 : node.quiet_moves - from->quiet;
    node.turn = other_mark(node.turn);
    return node;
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

static uint64_t key_after(const Search *search, const Branching *from, int move) {
    uint64_t mark = move == PASS ? 0 : mark_key(move, from->node.turn);
    return node_key(search, search->tally.key ^ mark, node_after(search, from, move));
}

// Returns whether the table knows the position after the move.
static bool recall(const Search *search, const Branching *from, int move, Numbers *numbers,
                   Set *zone) {
    int won, quiet_moves = node_after(search, from, move).quiet_moves;
    const uint64_t *payload =
        transpositions_find(&search->engine->transpositions, key_after(search, from, move), &won);
    if (!payload || (!won && !payload[quiet_moves]))
        return false;
    *numbers = WON;
    __builtin_memcpy(zone, payload, sizeof *zone);
    if (!won)
        __builtin_memcpy(numbers, &payload[quiet_moves], sizeof *numbers);
    return true;
}

// Lists the moves with what is known of them. Returns whether the attacker is to move and one wins.
// A move that is not `forcing` is expected to cost more.
static bool add_children(Search *search, Branching *branching, Set moves, Set forcing) {
    bool attacking = branching->node.turn == search->attacker;
    search->work += 12 * set_count(moves);
    for (Set rest = moves; set_any(rest);)
        __builtin_prefetch(transpositions_bucket(&search->engine->transpositions,
                                                 key_after(search, branching, set_pop(&rest))));
    Set related = attacking ? related_squares(search, branching->node.last_attack) : EMPTY_SET;
    while (set_any(moves)) {
        int move = set_pop(&moves);
        Numbers numbers;
        Set zone;
        if (!recall(search, branching, move, &numbers, &zone))
            numbers = attacking ? guess_attack(search, move, set_has(forcing, move),
                                               set_has(related, move))
                                : guess_defence(search, move);
        if (numbers.proof) {
            branching->children[branching->count++] = (Child){numbers, (uint8_t)move};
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
    if (node.moves < 2 || set_count(blocks) > 1)
        return false;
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
        add_children(search, branching, set_or(blocks, counters), blocks);
        return false;
    }
    // Zones allow for one more mark, and the pass uses that up.
    branching->zone = tally->open;
    branching->quiet = true;
    return node.quiet_moves == 0 || node.moves < 3;
}

static Numbers search_node(Search *search, Node node, Numbers limits, Set *zone);

static Numbers search_child(Search *search, const Branching *from, int move, Numbers limits,
                            Set *zone) {
    if (move != PASS)
        tally_toggle(&search->tally, move, from->node.turn);
    Numbers numbers = search_node(search, node_after(search, from, move), limits, zone);
    if (move != PASS)
        tally_toggle(&search->tally, move, from->node.turn);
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

        // Staying with a child for a little longer saves going back and forth.
        int share = attacking ? hardest : best->numbers.proof;
        Numbers child_limits = numbers_from(lesser(one_limit, second + second / 2 + 1),
                                            all_limit - all + share, attacking);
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
    Set counters = squares_within(tally, search->defender, 2), unused = EMPTY_SET;
    if (!set_any(counters) || set_any(squares_within(tally, search->attacker, 1)) ||
        find_forks(search, &unused, &unused) == NO_SQUARE)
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
    bool attacking = node.turn == search->attacker;
    Numbers numbers;
    if (attacking ? list_attacks(search, &branching) : list_defences(search, &branching))
        numbers = attacking ? WON : FAILED;
    else if (branching.quiet)
        numbers = search_quiet(search, &branching, limits);
    else
        numbers = search_children(search, &branching, limits);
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
    // The answers in a pair would make a win longer.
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
    search->engine = engine;
    search->work = 0;
    search->attacker = claim.winner;
    search->defender = other_mark(claim.winner);
    search->stopped = engine_charge(engine, 20 * rules_squares(&board->rules));
    transpositions_require(&engine->transpositions, SET_WORDS);

    bool attacking = board->turn == claim.winner;
    Node root = {board->turn,
                 claim.plies >= board->open ? ANY_LENGTH : (claim.plies + attacking) / 2,
                 quiet_moves, NO_SQUARE};
    Set zone;
    bool won =
        !search->stopped && !search_node(search, root, (Numbers){ENDLESS, ENDLESS}, &zone).proof;
    *move = won && attacking ? search->winning_move : NO_SQUARE;
    return won ? PROVED : UNDECIDED;
}
