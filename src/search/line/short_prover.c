#include "search/line/short_prover.h"

#include "base/numbers.h"
#include "search/line/prover/tally.h"

enum { START_WORK_PER_SQUARE = 16, NODE_WORK = 80 };

// The attacker plays only in lines that need at most so many marks. The first two find most wins
// soon, and only the last can disprove one.
typedef enum { FOURS = 2, THREES, EVERY_MOVE } Reach;

typedef struct {
    Engine *engine;
    Tally *tally;
    Mark attacker;
    Reach reach;
    int move; // the latest that succeeded
} Search;

// A fork leaves two squares to win on. Returns a square on which the mark has one, or NO_SQUARE,
// and keeps in `stops` only squares that could stop them all.
static int find_fork(const Tally *tally, Mark mark, Set *stops) {
    Set once = EMPTY_SET, twice = EMPTY_SET;
    for (LineWalk walk = lines_needing(tally, mark, 2); walk_on(&walk);) {
        twice = set_or(twice, set_and(once, walk.lacking));
        once = set_or(once, walk.lacking);
    }
    int fork = NO_SQUARE;
    while (set_any(twice)) {
        int square = set_pop(&twice);
        Set involved = EMPTY_SET;
        for (LineWalk walk = lines_needing(tally, mark, 2); walk_on(&walk);)
            if (set_has(walk.lacking, square))
                involved = set_or(involved, walk.lacking);
        if (set_count(involved) > 2) {
            fork = square;
            *stops = set_and(*stops, involved);
        }
    }
    return fork;
}

// A mark on any other square is in no line that could be completed in time. It is like a pass,
// which is never better than a move.
static Set squares_that_matter(const Search *search, Mark mover, int moves) {
    const Tally *tally = search->tally;
    bool attacking = mover == search->attacker;
    // With three moves left, the first must make a four or prepare a fork.
    if (attacking && (search->reach != EVERY_MOVE || moves == 3))
        return squares_within(tally, mover, lesser((int)search->reach, THREES));
    if (moves > MOST_NEEDED)
        return tally->open;
    return set_or(squares_within(tally, search->attacker, moves),
                  squares_within(tally, other_mark(search->attacker), moves - attacking));
}

static void score_squares(const Tally *tally, Mark mover, Set choices, int scores[MAX_SQUARES]) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        for (int need = 2; need <= 3; need++)
            for (LineWalk walk = lines_needing(tally, mark, need); walk_on(&walk);)
                for (Set rest = set_and(walk.lacking, choices); set_any(rest);)
                    scores[set_pop(&rest)] += (need == 2 ? 8 : 1) * (mark == mover ? 2 : 1);
}

static bool succeeds(Search *search, Mark mover, int moves);

static bool succeeds_by_any(Search *search, Mark mover, int moves, Set choices) {
    int scores[MAX_SQUARES] = {0};
    if (set_count(choices) > 1)
        score_squares(search->tally, mover, choices, scores);
    while (set_any(choices) && !engine_must_stop(search->engine)) {
        int best = set_first(choices);
        for (Set rest = choices; set_any(rest);) {
            int square = set_pop(&rest);
            best = scores[square] > scores[best] ? square : best;
        }
        set_remove(&choices, best);
        tally_toggle(search->tally, best, mover);
        bool answered = succeeds(search, other_mark(mover), moves - (mover == search->attacker));
        tally_toggle(search->tally, best, mover);
        if (!answered) {
            search->move = best;
            return true;
        }
    }
    return false;
}

// An entry's note tells whether the attacker won, and its payload with how many moves. A win holds
// with more, and a failure with fewer.
static bool succeeds_by_search(Search *search, Mark mover, int moves, Set choices) {
    Engine *engine = search->engine;
    bool attacking = mover == search->attacker;
    uint64_t key = search->tally->key +
                   scramble((uint64_t)(search->reach << 2 | search->attacker << 1 | mover));
    int won;
    const uint64_t *known = transpositions_find(&engine->transpositions, key, &won);
    // A win's move is not kept, so the attacker's turns are always searched again.
    if (known && (won ? !attacking && (int)*known <= moves : (int)*known >= moves))
        return won == attacking;
    uint64_t nodes_before = engine->budget.nodes;
    bool succeeded = succeeds_by_any(search, mover, moves, choices);
    if (!engine_must_stop(engine))
        *transpositions_store(&engine->transpositions, key, succeeded == attacking,
                              effort_of_nodes(engine->budget.nodes - nodes_before)) =
            (uint64_t)moves;
    return succeeded;
}

// Whether the side to move gets its way, when the attacker has at least one of `moves` left. The
// answer is meaningless once the engine must stop.
static bool succeeds(Search *search, Mark mover, int moves) {
    const Tally *tally = search->tally;
    bool attacking = mover == search->attacker;
    Mark waiter = other_mark(mover);
    engine_charge(search->engine, NODE_WORK);
    Set wins = squares_within(tally, mover, 1), blocks = squares_within(tally, waiter, 1);
    if (set_any(wins)) {
        search->move = set_first(wins);
        return true;
    }
    if (set_count(blocks) > 1)
        return false;
    if (moves == 1)
        return !attacking;
    if (set_any(blocks))
        return succeeds_by_any(search, mover, moves, blocks);

    Set unused = EMPTY_SET, stops = tally->open;
    search->move = find_fork(tally, mover, &unused);
    if (search->move != NO_SQUARE)
        return true;
    if (attacking ? moves == 2 : search->reach == FOURS)
        return !attacking;
    bool faces_fork = find_fork(tally, waiter, &stops) != NO_SQUARE;
    if (!attacking && !faces_fork && (moves == 2 || search->reach == THREES))
        return true;
    Set choices = squares_that_matter(search, mover, moves);
    if (!set_any(choices))
        return !attacking;
    if (faces_fork)
        choices = set_and(choices, set_or(stops, squares_within(tally, mover, 2)));
    return succeeds_by_search(search, mover, moves, choices);
}

Proof prove_short(Engine *engine, const Board *board, Claim claim, int *move) {
    bool attacking = board->turn == claim.winner;
    int moves = (claim.plies + attacking) / 2;
    *move = NO_SQUARE;
    if (moves < 1)
        return DISPROVED;
    if (engine_charge(engine, START_WORK_PER_SQUARE * rules_squares(&board->rules)))
        return UNDECIDED;
    transpositions_require(&engine->transpositions, 1);
    Search search = {.engine = engine, .tally = engine->scratch, .attacker = claim.winner};
    tally_init(search.tally, board);
    for (search.reach = FOURS; search.reach <= EVERY_MOVE; search.reach++) {
        bool won = succeeds(&search, board->turn, moves) == attacking;
        if (engine_must_stop(engine))
            return UNDECIDED;
        if (won) {
            *move = attacking ? search.move : NO_SQUARE;
            return PROVED;
        }
    }
    return DISPROVED;
}
