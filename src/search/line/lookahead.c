#include "search/line/lookahead.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "search/line/lookahead/forcing.h"
#include "search/line/lookahead/move_order.h"
#include "search/line/lookahead/narrowing.h"
#include "search/line/mark_key.h"

typedef enum { AT_MOST = 1, AT_LEAST, EXACT } Bound;

typedef struct {
    int16_t score, depth, move, bound;
} Finding;

_Static_assert(sizeof(Finding) == sizeof(uint64_t), "a finding is one word of payload");

static int search_node(Lookahead *search, int depth, int alpha, int beta);

// Searches the position that the map's last move has made, and returns its score for that mover.
// Tries a later move cheaply first: with a null window, and `reduction` less deep.
static int search_reply(Lookahead *search, int square, int depth, int reduction, bool first,
                        int alpha, int beta) {
    NetworkUndo undo;
    if (search->network)
        network_play(search->network, search->map, square, &undo);
    int score = alpha + 1;
    if (!first && reduction > 0)
        score = -search_node(search, depth - reduction, -alpha - 1, -alpha);
    if (!first && score > alpha)
        score = -search_node(search, depth, -alpha - 1, -alpha);
    if (first || (score > alpha && score < beta))
        score = -search_node(search, depth, -beta, -alpha);
    if (search->network)
        network_undo(search->network, &undo);
    return score;
}

static int search_move(Lookahead *search, int square, int depth, int reduction, bool first,
                       int alpha, int beta) {
    ThreatMap *map = search->map;
    __builtin_prefetch(transpositions_bucket(&search->engine->transpositions,
                                             map->totals.key ^ mark_key(square, map->totals.turn)));
    search->path[RECENT_MOVES + ply_of(search)] = square;
    Undo undo;
    threat_map_play(map, square, &undo);
    int settled = settled_score(search);
    budget_charge(&search->engine->budget,
                  search->map_work + (search->network && settled == NO_SCORE ? NETWORK_WORK : 0));
    int score = settled != NO_SCORE
                    ? -settled
                    : search_reply(search, square, depth, reduction, first, alpha, beta);
    threat_map_undo(map, &undo);
    return score;
}

static Finding search_moves(Lookahead *search, const Judgment *judgment, int depth, int remembered,
                            int alpha, int beta) {
    const Totals *totals = &search->map->totals;
    const Narrowing *narrowing = narrowing_of(search);
    bool defending = totals->threats[!totals->turn][UNSTOPPABLE];
    int plies = depth / PLY;
    int width = defending ? MAX_SQUARES : narrowing->width + narrowing->width_per_ply * plies;
    int greatest_lag =
        narrowing->lag + narrowing->lag_per_ply * plies + (defending ? narrowing->defence_lag : 0);
    Finding best = {NO_SCORE, (int16_t)depth, (int16_t)remembered, AT_MOST};
    Candidates list;
    // The remembered move often settles the node, so the others are listed only after it.
    for (int tried = 0; !search->engine->budget.spent; tried++) {
        int square = remembered, lag = 0;
        if (tried == (remembered != NO_SQUARE))
            list_moves(search, judgment, remembered, greatest_lag, &list);
        if (tried > 0 || remembered == NO_SQUARE) {
            bool enough = best.score > -SURE ? !list.likely || tried >= width
                                             : tried >= width + DESPERATE_WIDTH;
            if (!list.count || enough)
                break;
            Move move = take_most_urgent(&list);
            square = move & 255;
            lag = list.top_urgency - (move >> 8);
        }
        int score = search_move(search, square, depth - cost_of(search, square),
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

// The position is one that settled_score does not settle.
static int search_node(Lookahead *search, int depth, int alpha, int beta) {
    const Totals *totals = &search->map->totals;
    Mark side = totals->turn;
    if (search->engine->budget.spent)
        return 0;
    if (totals->threats[!side][COMPLETE])
        return search_move(search, first_square(search->map, !side, COMPLETE), depth, 0, true,
                           alpha, beta);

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

    Judgment judgment;
    judge(search->network, search->map, &judgment);
    int standing = clamp(judgment.worth / WORTH_PER_POINT, -SURE / 2, SURE / 2);
    bool defending = totals->threats[!side][UNSTOPPABLE], null_window = beta - alpha == 1;
    if (depth <= 0 ? standing >= beta
                   : !defending && null_window && beta > -SURE &&
                         standing - FUTILITY_MARGIN * depth >= beta)
        return standing;
    int by_fours = payload ? NO_SCORE : win_by_fours(search);
    if (by_fours != NO_SCORE)
        return by_fours;
    int margin = narrowing_of(search)->razor_margin * depth + (defending ? DEFENCE_MARGIN : 0);
    if (depth <= 0 || (null_window && alpha < SURE && standing + margin <= alpha))
        return standing;

    // Internal iterative reduction: a node with no stored move is seldom worth full depth.
    if (known.move == NO_SQUARE && depth >= 5 * PLY)
        depth -= PLY / 2;

    Finding best = search_moves(search, &judgment, depth, known.move, alpha, beta);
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
    int best = NO_SCORE, floor = alpha, width = narrowing_of(search)->root_width + depth / PLY;
    for (int i = 0; i < moves->count && (i < width || best < -SURE) && best < beta; i++) {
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

    Network network;
    Lookahead search = {.engine = engine,
                        .map = engine->scratch,
                        .root_open = board->open,
                        .map_work = map_work(&board->rules),
                        .path = {NO_SQUARE, board->last}};
    threat_map_init(search.map, board);
    search.network = network_for(&network, search.map);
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
    if (search.network && score >= -SURE && score <= SURE)
        score = score * NETWORK_LEAD_PERCENT / 100;
    return estimate_of(board, moves.squares[0], score);
}
