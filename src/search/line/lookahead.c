#include "search/line/lookahead.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "search/line/lookahead/forcing.h"
#include "search/line/lookahead/move_order.h"

// Depth is counted in parts of a ply, so that some moves can cost less than others.
enum { PLY = 8, MAX_DEPTH = 40 * PLY };

// How the search is narrowed. A move's lag is how much less urgent it is than the most urgent.
enum {
    BASE_WIDTH = 7,       // moves tried at a quiet node,
    WIDTH_PER_PLY = 2,    // and more for each ply of depth,
    DESPERATE_WIDTH = 24, // and more again while every one of them loses
    BASE_LAG = 22,        // likewise the greatest lag that is tried
    LAG_PER_PLY = 3,
    LAG_REDUCTION = 14, // depth taken from a move for each 16 of lag
    ROOT_WIDTH = 40,
    DEFENCE_COST = 4,     // of answering an open three
    FUTILITY_MARGIN = 16, // for each unit of depth
    RAZOR_MARGIN = 32,
    ASPIRATION_MARGIN = 60,

};

typedef enum { AT_MOST = 1, AT_LEAST, EXACT } Bound;

typedef struct {
    int16_t score, depth, move, bound;
} Finding;

_Static_assert(sizeof(Finding) == sizeof(uint64_t), "a finding is one word of payload");

static int search_node(Lookahead *search, int depth, int alpha, int beta);

// Tries a later move cheaply first: with a null window, and `reduction` less deep.
static int search_move(Lookahead *search, int square, int depth, int reduction, bool first,
                       int alpha, int beta) {
    Undo undo;
    threat_map_play(search->map, square, &undo);
    int score = alpha + 1;
    if (!first && reduction > 0)
        score = -search_node(search, depth - reduction, -alpha - 1, -alpha);
    if (!first && score > alpha)
        score = -search_node(search, depth, -alpha - 1, -alpha);
    if (first || (score > alpha && score < beta))
        score = -search_node(search, depth, -beta, -alpha);
    threat_map_undo(search->map, &undo);
    return score;
}

static int log_2(int number) {
    return 31 - __builtin_clz((unsigned)number | 1);
}

static int reduction_of(int depth, int tried, int lag) {
    int reduction = log_2(depth * depth / (PLY * PLY)) * log_2((tried + 1) * (tried + 1)) / 2 +
                    lag * LAG_REDUCTION / 16;
    return lesser(reduction, depth - PLY - 1);
}

static Finding search_moves(Lookahead *search, int depth, int remembered, int alpha, int beta) {
    const ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    bool defending = map->totals.threats[!side][UNSTOPPABLE];
    int plies = greater(depth, 0) / PLY, width = BASE_WIDTH + WIDTH_PER_PLY * plies;
    Finding best = {NO_SCORE, (int16_t)depth, (int16_t)remembered, AT_MOST};
    Candidates list;
    // The remembered move often settles the node, so the others are listed only after it.
    for (int tried = 0; !search->engine->budget.spent; tried++) {
        int square = remembered, lag = 0;
        if (tried == (remembered != NO_SQUARE))
            list_moves(search, defending, remembered, BASE_LAG + LAG_PER_PLY * plies, &list);
        if (tried > 0 || remembered == NO_SQUARE) {
            bool enough = best.score > -SURE ? !list.likely || tried >= width
                                             : tried >= width + DESPERATE_WIDTH;
            if (!list.count || (enough && !defending))
                break;
            Move move = take_most_urgent(&list);
            square = move & 255;
            lag = list.top_urgency - (move >> 8);
        }
        bool blocks = defending && threat_at(map, square, !side) >= FORCING_FOUR;
        int score = search_move(search, square, depth - (blocks ? DEFENCE_COST : PLY),
                                reduction_of(depth, tried, lag), tried == 0, alpha, beta);
        if (plies > 1 && !defending)
            add_history(search, square, lesser(plies * plies, 64) * (score > alpha ? 4 : -1));
        best.score = (int16_t)greater(best.score, score);
        if (score <= alpha)
            continue;
        best.move = (int16_t)square;
        best.bound = score >= beta ? AT_LEAST : EXACT;
        if (score >= beta)
            break;
        alpha = score;
    }
    return best;
}

static int search_node(Lookahead *search, int depth, int alpha, int beta) {
    const Totals *totals = &search->map->totals;
    Mark side = totals->turn;
    if (budget_charge(&search->engine->budget, search->node_work))
        return 0;
    int score = settled_score(search);
    if (score != NO_SCORE)
        return score;
    if (totals->threats[!side][COMPLETE])
        return search_move(search, first_square(search->map, !side, COMPLETE), depth, 0, true,
                           alpha, beta);

    bool defending = totals->threats[!side][UNSTOPPABLE];
    int standing = clamp(threat_map_worth(search->map) / WORTH_PER_POINT, -SURE / 2, SURE / 2);
    if (depth <= (defending ? -PLY : 0)) {
        score = standing < beta ? win_by_fours(search, NO_SQUARE, MAX_FOURS_IN_SEQUENCE) : NO_SCORE;
        return score != NO_SCORE ? score : standing;
    }
    if (!defending && beta - alpha == 1 && beta > -SURE &&
        standing - FUTILITY_MARGIN * depth >= beta)
        return standing;

    // A position is always as many plies from the root, so wins need no adjusting in the table.
    int note;
    Finding known = {.move = NO_SQUARE};
    const uint64_t *payload =
        transpositions_find(&search->engine->transpositions, totals->key, &note);
    if (payload)
        __builtin_memcpy(&known, payload, sizeof known);
    if ((known.bound & AT_LEAST) && known.score >= beta &&
        (known.depth >= depth || known.score > SURE))
        return known.score;
    if ((known.bound & AT_MOST) && known.score <= alpha &&
        (known.depth >= depth || known.score < -SURE))
        return known.score;
    if (!payload && (score = win_by_fours(search, NO_SQUARE, MAX_FOURS_IN_SEQUENCE)) != NO_SCORE)
        return score;

    if (!defending && beta - alpha == 1 && alpha < SURE && standing + RAZOR_MARGIN * depth <= alpha)
        return standing;
    // Internal iterative reduction: a node with no stored move is seldom worth full depth.
    if (known.move == NO_SQUARE && depth >= 5 * PLY)
        depth -= PLY / 2;

    Finding best = search_moves(search, depth, known.move, alpha, beta);
    if (search->engine->budget.spent)
        return 0;
    __builtin_memcpy(transpositions_store(&search->engine->transpositions, totals->key, 0,
                                          1 + greater(depth, 0) / (2 * PLY)),
                     &best, sizeof best);
    return best.score;
}

// Brings a move that beats `alpha` to the front. Returns the best score, or NO_SCORE if time ran
// out before such a move.
static int search_root(Lookahead *search, Ranking *moves, int depth, int alpha, int beta) {
    int best = NO_SCORE, floor = alpha;
    for (int i = 0; i < moves->count && (i < ROOT_WIDTH || best < -SURE) && best < beta; i++) {
        int score = search_move(search, moves->squares[i], depth - PLY,
                                i < 2 ? 0 : reduction_of(depth, i, i), i == 0, alpha, beta);
        // An unfinished round that has seen only losses does not show that every move loses.
        if (search->engine->budget.spent)
            return best < -SURE || best <= floor ? NO_SCORE : best;
        best = greater(best, score);
        if (score <= alpha)
            continue;
        alpha = score;
        ranking_promote(moves, moves->squares[i]);
    }
    return best;
}

// Aspiration: searches a narrow window around the `expected` score, and widens the side that fails.
static int search_round(Lookahead *search, Ranking *moves, int depth, int expected) {
    bool narrow = depth > 4 * PLY && expected > -SURE && expected < SURE;
    int alpha = narrow ? expected - ASPIRATION_MARGIN : NO_SCORE,
        beta = narrow ? expected + ASPIRATION_MARGIN : WIN;
    for (;;) {
        int score = search_root(search, moves, depth, alpha, beta);
        if (search->engine->budget.spent || (score > alpha && score < beta))
            return score;
        if (score <= alpha)
            alpha = NO_SCORE;
        else
            beta = WIN;
    }
}

static Estimate estimate_of(const Board *board, int move, int score) {
    int worth = score * WORTH_PER_POINT;
    if (score > SURE)
        return (Estimate){move, board->turn, WIN - score, worth};
    if (score < -SURE)
        return (Estimate){move, other_mark(board->turn), WIN + score, worth};
    return (Estimate){move, NO_MARK, 0, worth};
}

Estimate look_ahead(Engine *engine, const Board *board, const Ranking *choices) {
    Ranking moves = *choices;
    bool ends_game = board_completes_line(board, moves.squares[0], board->turn);
    if (board->rules.misere)
        return estimate_of(board, moves.squares[0], ends_game ? 1 - WIN : 0);
    if (ends_game)
        return estimate_of(board, moves.squares[0], WIN - 1);
    // The weights were not fitted to an empty board, where a search by them opens on the edge.
    if (is_large(board) && board->open == rules_squares(&board->rules))
        return estimate_of(board, moves.squares[0], 0);

    Lookahead search = {engine, engine->scratch, board->open, node_work(&board->rules)};
    threat_map_init(search.map, board);
    sort_by_urgency(&search, &moves);
    transpositions_reset(&engine->transpositions, 1);
    int score = 0, decided = 0;
    // A forced result gets a few more rounds, which may shorten the win or find a way out.
    for (int depth = PLY;
         depth <= lesser(MAX_DEPTH, board->open * PLY) && decided < 4 && !engine->budget.spent;
         depth += PLY) {
        int found = search_round(&search, &moves, depth, score);
        score = found == NO_SCORE ? score : found;
        decided = score > SURE || score < -SURE ? decided + 1 : 0;
    }
    return estimate_of(board, moves.squares[0], score);
}
