// Depth-first proof-number search (Nagai, 2002). The attacker is the side that is claimed to win.
//
// Every proof comes with a zone: it would still hold, and be no longer, if the defender had one
// more mark on any square outside the zone. After a quiet move the defender first passes. The zone
// of that proof holds every reply that matters, and each refuted reply narrows it further.
//
// The tally decides what is proved. The lookahead's threat map only says what to try first.
#include "search/threat_prover.h"

#include "search/prover/tally.h"
#include "search/threat_map.h"

enum { PASS = MAX_SQUARES, ENDLESS = 0xffff, PLOT_EFFORT = 3 };

// A longer line of play is given up, which bounds the stack.
enum { MOST_PLIES = 100 };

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
    // These are not logarithms.
    LEAST_QUIET_PROMISE = 3,
    ATTACK_FAILURE = 4,
    DEFENCE_PROOF = 4,
    REPLIES_PROOF = 20, // added to that of a pass, for the replies that are still to come
    NOVELTY_PROOF = 60, // added to that of an attack, where another has won after the same plot
    PLAIN_WEIGHT = 8,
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
    int ply;
    int last_attack; // or NO_SQUARE
    // A hash of the moves that led here, without counter-threats, their blocks, and replies to
    // quiet moves. Positions with the same plot are mostly won by the same move.
    uint64_t plot;
} Node;

typedef struct {
    Numbers numbers;
    // Multiplies the proof number for good, from PLAIN_WEIGHT up. Otherwise idle threats, which
    // leave few replies and so always look nearly proved, would be tried in every order.
    uint16_t weight;
    uint8_t move;
} Child;

typedef struct {
    Node node;
    bool quiet;    // the defender is to move, and faces neither a line nor a fork
    int known_win; // the attack that has won after the same plot, or NO_SQUARE
    Set asides;    // the defender's counter-threats, or the attacker's block of one
    Set zone;
    int count;
    Child children[MAX_SQUARES];
} Branching;

typedef struct {
    Tally tally;
    ThreatMap map;
    Engine *engine;
    Mark attacker, defender;
    int winning_move; // of the node that was proved last
    int work;         // done, and not yet charged
    bool stopped;
} Search;

_Static_assert(sizeof(Search) <= ENGINE_MIN_SCRATCH_BYTES, "the search lives in scratch memory");

// An entry of the table holds a proof's zone, or else Numbers for each count of quiet moves. That
// of a plot holds a move.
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
    child.weight = factor_of(3 * DOUBLING + lag * 3 / 4 + (related ? 0 : UNRELATED_COST));
    return child;
}

static Child guess_defence(int move, int lag) {
    return (Child){{DEFENCE_PROOF, factor_of(DEFENCE_COST + lag / 2)}, PLAIN_WEIGHT, (uint8_t)move};
}

static Node node_after(const Search *search, const Branching *from, int move) {
    Node node = from->node;
    bool aside = move != PASS && set_has(from->asides, move);
    if (node.turn == search->attacker) {
        node.moves -= node.moves != ANY_LENGTH;
        node.last_attack = aside ? node.last_attack : move;
    }
    if (!aside && !from->quiet)
        node.plot ^= mark_key(move, node.turn);
    node.quiet_moves = move == PASS ? 0 : node.quiet_moves - (from->quiet && !aside);
    node.turn = other_mark(node.turn);
    node.ply++;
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

// Fills in what the table knows of the position after the move, if anything.
static void recall(const Search *search, const Branching *from, int move, Numbers *numbers,
                   Set *zone) {
    int won, quiet_moves = node_after(search, from, move).quiet_moves;
    const uint64_t *payload =
        transpositions_find(&search->engine->transpositions, key_after(search, from, move), &won);
    if (!payload || (!won && !payload[quiet_moves]))
        return;
    *numbers = WON;
    __builtin_memcpy(zone, payload, sizeof *zone);
    if (!won)
        __builtin_memcpy(numbers, &payload[quiet_moves], sizeof *numbers);
}

// Lists the moves with what is known of them. Returns whether the attacker is to move and one wins.
// A move that is not `forcing` is expected to cost more.
static bool add_children(Search *search, Branching *branching, Set moves, Set forcing) {
    Mark side = branching->node.turn;
    bool attacking = side == search->attacker;
    search->work += 12 * set_count(moves);
    int top_urgency = INT16_MIN;
    for (Set rest = moves; set_any(rest);) {
        int move = set_pop(&rest);
        __builtin_prefetch(transpositions_bucket(&search->engine->transpositions,
                                                 key_after(search, branching, move)));
        top_urgency = greater(top_urgency, urgency_at(&search->map, move, side));
    }
    search->map.totals.turn = side;
    int relief = clamp(threat_map_worth(&search->map), -GREATEST_WORTH, GREATEST_WORTH) *
                 COST_PER_WORTH_UNIT / WORTH_UNIT;
    Set related = attacking ? related_squares(search, branching->node.last_attack) : EMPTY_SET;
    while (set_any(moves)) {
        int move = set_pop(&moves), lag = top_urgency - urgency_at(&search->map, move, side);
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
    const uint64_t *known = transpositions_find(&search->engine->transpositions, node.plot, &note);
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
    // Zones allow for one more mark, and the pass uses that up.
    branching->zone = tally->open;
    branching->quiet = true;
    branching->asides = counters;
    return node.quiet_moves == 0 || node.moves < 3;
}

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
    Numbers numbers = search_node(search, node, limits, zone);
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

        // Staying with a child for a little longer saves going back and forth.
        int limit = lesser(one_limit, second + second / 2 + 1);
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
        *transpositions_store(&search->engine->transpositions, node.plot, 0, PLOT_EFFORT) =
            (uint64_t)search->winning_move;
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
    threat_map_init(&search->map, board);
    search->engine = engine;
    search->work = 0;
    search->attacker = claim.winner;
    search->defender = other_mark(claim.winner);
    search->stopped = engine_charge(engine, 50 * rules_squares(&board->rules));
    transpositions_require(&engine->transpositions, SET_WORDS);

    bool attacking = board->turn == claim.winner;
    Node root = {
        board->turn, claim.plies >= board->open ? ANY_LENGTH : (claim.plies + attacking) / 2,
        quiet_moves, .last_attack = NO_SQUARE, .plot = scramble(~search->tally.key + claim.winner)};
    Set zone;
    bool won =
        !search->stopped && !search_node(search, root, (Numbers){ENDLESS, ENDLESS}, &zone).proof;
    *move = won && attacking ? search->winning_move : NO_SQUARE;
    return won ? PROVED : UNDECIDED;
}
