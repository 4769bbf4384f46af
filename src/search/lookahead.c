#include "search/lookahead.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "search/threat_map.h"

// Scores are for the side to move. A win in n plies from the root scores WIN - n.
enum { WIN = 30000, SURE = WIN - 2 * MAX_SQUARES, NO_SCORE = -WIN - 1 };

enum { WORTH_PER_POINT = 8 };

// Depth is counted in parts of a ply, so that some moves can cost less than others.
enum { PLY = 8, MAX_DEPTH = 40 * PLY, MAX_FOURS_IN_SEQUENCE = 12 };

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
    HISTORY_LIMIT = 1024,
    HISTORY_PER_URGENCY = 128,
};

enum { NODE_WORK = 35 };

typedef enum { AT_MOST = 1, AT_LEAST, EXACT } Bound;

typedef struct {
    int16_t score, depth, move, bound;
} Finding;

typedef struct {
    Engine *engine;
    ThreatMap *map;
    int root_open;
    int16_t history[2][MAX_SQUARES]; // by side: how well each square has done of late
} Lookahead;

// An urgency in the high bits and a square in the low byte, so that moves compare by urgency.
typedef int Move;

_Static_assert(sizeof(ThreatMap) <= ENGINE_MIN_SCRATCH_BYTES, "the map lives in scratch memory");
_Static_assert(sizeof(Finding) == sizeof(uint64_t), "a finding is one word of payload");

static int ply_of(const Lookahead *search) {
    return search->root_open - search->map->totals.open;
}

static int first_square(const ThreatMap *map, Mark side, Threat least) {
    uint8_t squares[MAX_SQUARES];
    return threat_map_fours(map, side, least, squares) ? squares[0] : NO_SQUARE;
}

// The score where one look at the threats settles it, or NO_SCORE.
static int settled_score(const Lookahead *search) {
    const Totals *totals = &search->map->totals;
    int plies = threat_map_plies_to_win(search->map);
    if (plies)
        return WIN - ply_of(search) - plies;
    if (totals->threats[!totals->turn][COMPLETE] > 1)
        return -WIN + ply_of(search) + 2;
    return totals->open == 0 ? 0 : NO_SCORE;
}

static bool share_line(const ThreatMap *map, int square, int other) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place a = map->places[square][direction], b = map->places[other][direction];
        if (a.track == b.track)
            return greater(a.offset - b.offset, b.offset - a.offset) < map->rules.line;
    }
    return false;
}

// Looks for a win by nothing but fours, each of which leaves the opponent one reply. Each builds on
// the `previous` one, so that unrelated fours are not tried in every order.
static int win_by_fours(Lookahead *search, int previous, int fours_left) {
    ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    uint8_t squares[MAX_SQUARES];
    bool must_block = map->totals.threats[!side][COMPLETE];
    int count =
        threat_map_fours(map, side, must_block ? FORCING_FOUR : FORCING_FOUR_AND_MORE, squares);
    for (int i = 0; i < count; i++) {
        if (must_block ? threat_at(map, squares[i], !side) != COMPLETE
                       : previous != NO_SQUARE && !share_line(map, previous, squares[i]))
            continue;
        if (budget_charge(&search->engine->budget, 2 * NODE_WORK))
            break;
        Undo four, block;
        threat_map_play(map, squares[i], &four);
        threat_map_play(map, first_square(map, side, COMPLETE), &block);
        int score = settled_score(search);
        if (score == NO_SCORE && fours_left > 1)
            score = win_by_fours(search, squares[i], fours_left - 1);
        threat_map_undo(map, &block);
        threat_map_undo(map, &four);
        if (score > SURE)
            return score;
    }
    return NO_SCORE;
}

// The moves of a node that are still to be tried. The first `likely` lag little.
typedef struct {
    int count, likely, top_urgency;
    Move moves[MAX_SQUARES];
} Candidates;

static inline Move move_at(const Lookahead *search, int square, Mark side) {
    int urgency =
        urgency_at(search->map, square, side) + search->history[side][square] / HISTORY_PER_URGENCY;
    return urgency * 256 + square;
}

static void list_moves(const Lookahead *search, bool defending, int except, int greatest_lag,
                       Candidates *list) {
    const ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    int count = 0, likely = 0;
    Move top = INT16_MIN * 256, *moves = list->moves;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = threat_map_choices(map, word); bits; bits &= bits - 1) {
            int square = word * 64 + __builtin_ctzll(bits);
            top = greater(top, moves[count] = move_at(search, square, side));
            count += square != except;
        }
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        if (!defending && move < top - greatest_lag * 256)
            continue;
        moves[i] = moves[likely];
        moves[likely++] = move;
    }
    list->count = count;
    list->likely = likely;
    list->top_urgency = top >> 8;
}

static Move take_most_urgent(Candidates *list) {
    Move *moves = list->moves;
    int among = list->likely ? list->likely-- : list->count, at = 0;
    Move best = moves[0];
    for (int i = 1; i < among; i++) {
        at = moves[i] > best ? i : at;
        best = greater(best, moves[i]);
    }
    moves[at] = moves[among - 1];
    moves[among - 1] = moves[--list->count];
    return best;
}

static void add_history(Lookahead *search, int square, int bonus) {
    int16_t *history = &search->history[search->map->totals.turn][square];
    *history = (int16_t)(*history + bonus - *history * greater(bonus, -bonus) / HISTORY_LIMIT);
}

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
    if (budget_charge(&search->engine->budget, NODE_WORK))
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
    // A node that no earlier round found a move for is seldom worth its full depth.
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

// Searches in a narrow window around the `expected` score, and opens the side that fails.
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

// Of equally urgent moves, the earlier choice stays first.
static void sort_by_urgency(const Lookahead *search, Ranking *moves) {
    Mark side = search->map->totals.turn;
    for (int i = 1; i < moves->count; i++) {
        int square = moves->squares[i], urgency = move_at(search, square, side) >> 8, place = i;
        for (; place > 0 && move_at(search, moves->squares[place - 1], side) >> 8 < urgency;
             place--)
            moves->squares[place] = moves->squares[place - 1];
        moves->squares[place] = square;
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
    // The weights know no position so bare, and a search by them opens on the edge.
    if (is_large(board) && board->open == rules_squares(&board->rules))
        return estimate_of(board, moves.squares[0], 0);

    Lookahead search = {engine, engine->scratch, board->open};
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
