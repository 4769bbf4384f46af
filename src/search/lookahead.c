#include "search/lookahead.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "search/threat_map.h"

// Scores are for the side to move. A win in n plies from the root scores WIN - n.
enum { WIN = 30000, SURE = WIN - 2 * MAX_SQUARES, NO_SCORE = -WIN - 1 };

// Depth is counted in quarters of a ply, so that forcing moves can cost less than quiet ones.
enum { PLY = 4, MAX_DEPTH = 40 * PLY, MAX_FOURS_IN_SEQUENCE = 12 };

// How the search is narrowed. Each value beat the values next to it in short matches.
enum {
    BASE_WIDTH = 5,       // moves tried at a quiet node,
    WIDTH_PER_PLY = 2,    // and more for each ply of depth,
    DESPERATE_WIDTH = 24, // and more again while every one of them loses
    ROOT_WIDTH = 40,
    DEFENCE_COST = PLY / 2, // of answering an open three
    QUIET_REDUCTION = PLY / 2,
    FUTILITY_MARGIN = 20, // for each unit of depth
};

enum { NODE_WORK = 50 };

typedef enum { AT_MOST = 1, AT_LEAST, EXACT } Bound;

typedef struct {
    int16_t score, depth, move, bound;
} Finding;

typedef struct {
    Engine *engine;
    ThreatMap *map;
    int root_open;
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
    const uint8_t *own = totals->threats[totals->turn], *other = totals->threats[!totals->turn];
    int ply = ply_of(search);
    if (own[COMPLETE])
        return WIN - ply - 1;
    if (other[COMPLETE])
        return other[COMPLETE] > 1 ? -WIN + ply + 2 : NO_SCORE;
    if (own[UNSTOPPABLE])
        return WIN - ply - 3;
    bool no_counter = !(other[FORCING_FOUR] | other[FORCING_FOUR_AND_MORE] | other[FOUR_AND_THREE] |
                        other[UNSTOPPABLE]);
    if (no_counter && (own[FOUR_AND_THREE] || (own[DOUBLE_THREE] && search->map->rules.line >= 5)))
        return WIN - ply - 5;
    return totals->open == 0 ? 0 : NO_SCORE;
}

// Looks for a win by nothing but fours, each of which leaves the opponent one reply.
static int win_by_fours(Lookahead *search, int fours_left) {
    ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    uint8_t squares[MAX_SQUARES];
    bool must_block = map->totals.threats[!side][COMPLETE];
    int count =
        threat_map_fours(map, side, must_block ? FORCING_FOUR : FORCING_FOUR_AND_MORE, squares);
    for (int i = 0; i < count; i++) {
        if (must_block && appraisal_at(map, squares[i], !side)->threat != COMPLETE)
            continue;
        if (budget_charge(&search->engine->budget, 2 * NODE_WORK))
            break;
        Undo four, block;
        threat_map_play(map, squares[i], &four);
        threat_map_play(map, first_square(map, side, COMPLETE), &block);
        int score = settled_score(search);
        if (score == NO_SCORE && fours_left > 1)
            score = win_by_fours(search, fours_left - 1);
        threat_map_undo(map, &block);
        threat_map_undo(map, &four);
        if (score > SURE)
            return score;
    }
    return NO_SCORE;
}

// Against an open three, only squares of its lines and fours of one's own can help.
static int list_moves(const ThreatMap *map, bool defending, int remembered,
                      Move moves[MAX_SQUARES]) {
    Mark side = map->totals.turn;
    int count = 0, squares = rules_squares(&map->rules);
    for (int square = 0; square < squares; square++) {
        if (map->marks[square] != NO_MARK)
            continue;
        const Appraisal *own = appraisal_at(map, square, side),
                        *other = appraisal_at(map, square, !side);
        if (defending && own->threat < FORCING_FOUR && other->threat < FORCING_FOUR)
            continue;
        int urgency = square == remembered ? 1 << 20 : 3 * own->urgency + 2 * other->urgency;
        moves[count++] = urgency << 8 | square;
    }
    return count;
}

static int take_most_urgent(Move moves[], int count) {
    Move best = 0;
    for (int i = 0; i < count; i++)
        best = greater(best, moves[i]);
    int at = 0;
    while (moves[at] != best)
        at++;
    moves[at] = moves[count - 1];
    return best & 255;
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

static Finding search_moves(Lookahead *search, int depth, int remembered, int alpha, int beta) {
    const ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    bool defending = map->totals.threats[!side][UNSTOPPABLE];
    Move moves[MAX_SQUARES];
    int count = list_moves(map, defending, remembered, moves),
        width = BASE_WIDTH + WIDTH_PER_PLY * greater(depth, 0) / PLY;
    Finding best = {NO_SCORE, (int16_t)depth, NO_SQUARE, AT_MOST};
    for (int tried = 0; tried < count && !search->engine->budget.spent; tried++) {
        if (!defending && tried >= (best.score > -SURE ? width : width + DESPERATE_WIDTH))
            break;
        int square = take_most_urgent(moves, count - tried);
        bool forcing = appraisal_at(map, square, side)->threat >= FORCING_THREE;
        int reduction = defending || tried < 2 || depth < 2 * PLY
                            ? 0
                            : (forcing ? 0 : QUIET_REDUCTION) + tried / 2;
        int score = search_move(search, square, depth - (defending ? DEFENCE_COST : PLY), reduction,
                                tried == 0, alpha, beta);
        if (score <= best.score)
            continue;
        best.score = (int16_t)score;
        best.move = (int16_t)square;
        if (score > alpha)
            best.bound = score >= beta ? AT_LEAST : EXACT;
        if (score >= beta)
            break;
        alpha = greater(alpha, score);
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
    int standing = clamp(totals->worth[side][1] - totals->worth[!side][0], -SURE / 2, SURE / 2);
    if (depth <= (defending ? -PLY : 0)) {
        score = standing < beta ? win_by_fours(search, MAX_FOURS_IN_SEQUENCE) : NO_SCORE;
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
    if (!payload && (score = win_by_fours(search, MAX_FOURS_IN_SEQUENCE)) != NO_SCORE)
        return score;

    Finding best = search_moves(search, depth, known.move, alpha, beta);
    if (search->engine->budget.spent)
        return 0;
    __builtin_memcpy(transpositions_store(&search->engine->transpositions, totals->key, 0,
                                          1 + greater(depth, 0) / (2 * PLY)),
                     &best, sizeof best);
    return best.score;
}

static void move_to_front(Ranking *ranking, int index) {
    int square = ranking->squares[index];
    for (; index > 0; index--)
        ranking->squares[index] = ranking->squares[index - 1];
    ranking->squares[0] = square;
}

// Brings the best move to the front. Returns its score, or NO_SCORE if time ran out before one.
static int search_root(Lookahead *search, Ranking *moves, int depth) {
    int best = NO_SCORE;
    for (int i = 0; i < moves->count && (i < ROOT_WIDTH || best < -SURE); i++) {
        int score = search_move(search, moves->squares[i], depth - PLY,
                                i < 3 || depth < 3 * PLY ? 0 : PLY + i / 4, i == 0, best, WIN);
        // An unfinished round that has seen only losses does not show that every move loses.
        if (search->engine->budget.spent)
            return best < -SURE ? NO_SCORE : best;
        if (score <= best)
            continue;
        best = score;
        move_to_front(moves, i);
    }
    return best;
}

static Estimate estimate_of(const Board *board, int move, int score) {
    if (score > SURE)
        return (Estimate){move, board->turn, WIN - score};
    if (score < -SURE)
        return (Estimate){move, other_mark(board->turn), WIN + score};
    return (Estimate){move, NO_MARK, 0};
}

Estimate look_ahead(Engine *engine, const Board *board, const Ranking *choices) {
    Ranking moves = *choices;
    bool ends_game = board_completes_line(board, moves.squares[0], board->turn);
    if (board->rules.misere)
        return estimate_of(board, moves.squares[0], ends_game ? 1 - WIN : 0);
    if (ends_game)
        return estimate_of(board, moves.squares[0], WIN - 1);

    Lookahead search = {engine, engine->scratch, board->open};
    threat_map_init(search.map, board);
    transpositions_reset(&engine->transpositions, 1);
    int score = 0, decided = 0;
    // A forced result gets a few more rounds, which may shorten the win or find a way out.
    for (int depth = PLY;
         depth <= lesser(MAX_DEPTH, board->open * PLY) && decided < 4 && !engine->budget.spent;
         depth += PLY) {
        int found = search_root(&search, &moves, depth);
        score = found == NO_SCORE ? score : found;
        decided = score > SURE || score < -SURE ? decided + 1 : 0;
    }
    return estimate_of(board, moves.squares[0], score);
}
