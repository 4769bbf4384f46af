#include "search/ultimate/lookahead.h"

#include "base/numbers.h"
#include "search/ultimate/moves.h"
#include "search/ultimate/worth.h"

// A win is worth WIN less its plies from the root.
enum { WIN = 30000 };

enum { START_WORK = 800, MOVE_WORK = 9 };

// A larger table would miss the processor's cache more often than it saved a search.
enum { MOST_TABLE_BYTES = 4 << 20 };

// Reverse futility pruning: within PRUNED_DEPTH of the leaves, a position that beats beta by MARGIN
// for each ply is not searched.
enum { PRUNED_DEPTH = 6, MARGIN = 80 };

enum { REDUCED_DEPTH = 3, REWARD_PER_DEPTH = 16, MOST_REWARD = 200 };

typedef enum { AT_LEAST = 1, AT_MOST = 2 } Bounds;

// The payload of a table's entry. A win's plies are counted from its own position.
typedef union {
    struct {
        int16_t worth;
        uint8_t depth, move;
    };
    uint64_t word;
} Finding;

typedef struct {
    Walk *walk;
    const int16_t *weights;
    TranspositionTable table;
} Search;

_Static_assert(sizeof(Walk) <= ENGINE_MIN_SCRATCH_BYTES / 2, "the table has the other half");

static bool is_decided(int worth) {
    return worth > MOST_ULTIMATE_WORTH || worth < -MOST_ULTIMATE_WORTH;
}

static int sooner_by(int plies, int worth) {
    return !is_decided(worth) ? worth : worth > 0 ? worth + plies : worth - plies;
}

static int search_ply(Search *search, Ply *ply, int depth, int alpha, int beta);

// The worth of the move just played from `ply`, after `earlier` others. A later move is first tried
// with a narrow window, and less deeply.
static int search_move(Search *search, Ply *ply, int earlier, int depth, int alpha, int beta) {
    budget_charge(&search->walk->engine->budget, MOVE_WORK);
    if (earlier > 0 && depth > 1) {
        int reduction = depth < REDUCED_DEPTH ? 0 : 1 + (earlier > 2) + (earlier * depth > 30);
        int worth = -search_ply(search, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha);
        if (worth <= alpha || (worth >= beta && reduction == 0))
            return worth;
    }
    return -search_ply(search, ply + 1, depth - 1, -beta, -alpha);
}

static int search_moves(Search *search, Ply *ply, Finding *finding, int alpha, int beta) {
    Walk *walk = search->walk;
    ply_list_moves(walk, ply, finding->move);
    int best = -WIN, depth = finding->depth + (ply->count == 1);
    for (int taken = 0; ply->count > 0 && !walk->engine->budget.spent; taken++) {
        int move = ply_take_move(walk, ply);
        int worth = search_move(search, ply, taken, depth, greater(alpha, best), beta);
        if (worth > greater(alpha, best))
            finding->move = (uint8_t)move;
        best = greater(best, worth);
        if (best >= beta) {
            ply_reward(walk, ply, taken + 1, lesser(REWARD_PER_DEPTH * depth, MOST_REWARD));
            break;
        }
    }
    return best;
}

// The result means nothing once the budget is spent.
static int search_ply(Search *search, Ply *ply, int depth, int alpha, int beta) {
    const SetTables *sets = &search->walk->sets;
    const Bitboards *position = &ply->position;
    int height = (int)(ply - search->walk->plies);
    if (wins_at_once(sets, position))
        return WIN - height - 1;
    if (!has_hope(sets, position, MARK_X) && !has_hope(sets, position, MARK_O))
        return 0;
    bool narrow = beta - alpha == 1;
    if (depth <= 0 || (narrow && depth <= PRUNED_DEPTH && !is_decided(beta))) {
        int worth = ultimate_worth(sets, search->weights, position);
        if (depth <= 0 || worth - MARGIN * depth >= beta)
            return worth;
    }
    uint64_t key = ply_key(ply, 0);
    int bounds;
    const uint64_t *entry = transpositions_find(&search->table, key, &bounds);
    Finding finding = {.move = NO_MOVE};
    if (entry) {
        finding.word = *entry;
        int worth = sooner_by(-height, finding.worth);
        if (narrow && finding.depth >= depth && bounds & (worth >= beta ? AT_LEAST : AT_MOST))
            return worth;
    }
    finding.depth = (uint8_t)depth;
    int best = search_moves(search, ply, &finding, alpha, beta);
    finding.worth = (int16_t)sooner_by(height, best);
    bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    *transpositions_store(&search->table, key, bounds, 1 + depth / 2) = finding.word;
    return best;
}

// Brings the best of the choices to the front, and changes `worth` to its worth.
static void search_choices(Search *search, Ranking *choices, int depth, int *worth) {
    Walk *walk = search->walk;
    Ply *root = walk->plies;
    for (int i = 0, best = -WIN; i < choices->count; i++) {
        int square = choices->squares[i], side = root->position.turn;
        bitboards_play(&walk->sets, &root->position, move_of_square(square), &root[1].position);
        int found = walk->sets.completers[root[1].position.captured[side]] == WHOLE_SET
                        ? WIN - 1
                        : search_move(search, root, lesser(i, 1), depth, best, WIN);
        if (walk->engine->budget.spent && depth > 1)
            return;
        if (found > best) {
            *worth = best = found;
            ranking_promote(choices, square);
        }
    }
}

int ultimate_look_ahead(Engine *engine, const Board *board, const Ranking *choices,
                        const int16_t weights[], int *square) {
    Search search = {walk_begin(engine, board), weights};
    size_t bytes = (size_t)lesser((int)engine->scratch_bytes / 2, MOST_TABLE_BYTES);
    search.table.capacity = bytes / sizeof(uint64_t);
    search.table.words = (uint64_t *)engine->scratch + search.table.capacity;
    transpositions_reset(&search.table, 1);
    budget_charge(&engine->budget, START_WORK);

    Ranking order = *choices;
    // Reductions make a search see less far than its depth.
    int worth = 0, depth = 0, deepest = 2 * board_moves_left(board);
    do
        search_choices(&search, &order, ++depth, &worth);
    while (!engine->budget.spent && depth < deepest &&
           !(is_decided(worth) && WIN - greater(worth, -worth) <= depth));
    *square = order.squares[0];
    return worth;
}

Estimate estimate_ultimate(Engine *engine, const Board *board, const Ranking *choices) {
    Estimate estimate = {.winner = NO_MARK};
    int worth = ultimate_look_ahead(engine, board, choices, ULTIMATE_WEIGHTS, &estimate.move);
    if (is_decided(worth)) {
        estimate.winner = worth > 0 ? board->turn : other_mark(board->turn);
        estimate.plies = WIN - greater(worth, -worth);
    } else {
        estimate.worth = worth * (WORTH_UNIT / ULTIMATE_WORTH_UNIT);
    }
    return estimate;
}
