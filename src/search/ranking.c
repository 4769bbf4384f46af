#include "search/ranking.h"

#include "base/numbers.h"

static int steps_from_edges(const Rules *rules, int square) {
    int x = square % rules->width, y = square / rules->width;
    return lesser(x, rules->width - 1 - x) + lesser(y, rules->height - 1 - y);
}

void rate_by_centrality(const Board *board, int worths[MAX_SQUARES]) {
    enum { CORNER_WORTH = 200, STEP_WORTH = 50 };
    for (int square = 0; square < rules_squares(&board->rules); square++)
        worths[square] = CORNER_WORTH + STEP_WORTH * steps_from_edges(&board->rules, square);
}

static int blurred(const Rules *rules, int square, int worth, Random *random, int blur) {
    if (random)
        worth += worth * (random_below(random, 2 * blur + 1) - blur) / 100;
    // The low six bits break ties.
    return worth * 64 + steps_from_edges(rules, square) * 4 +
           (random ? random_below(random, 4) : 0);
}

// Adds the square to the ranking at its place by `worths`, after its equals.
static void insert(const Board *board, int square, int worth, int worths[], Ranking *ranking) {
    // In misère the same squares are the worst: they build one's own lines and spoil the
    // opponent's.
    worths[square] = board->rules.misere ? -worth : worth;
    int place = ranking->count++;
    for (; place > 0 && worths[ranking->squares[place - 1]] < worths[square]; place--)
        ranking->squares[place] = ranking->squares[place - 1];
    ranking->squares[place] = square;
}

void rank_by_worth(const Board *board, int worths[MAX_SQUARES], Random *random, int blur,
                   Ranking *ranking) {
    enum { DECISIVE = 1 << 29 };
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    ranking->count = 0;
    for (int i = 0; i < count; i++) {
        int square = legal[i], worth = blurred(&board->rules, square, worths[square], random, blur);
        if (board_winner_if(board, square, board->turn) != NO_MARK)
            worth = DECISIVE;
        else if (board_winner_if(board, square, other_mark(board->turn)) != NO_MARK)
            worth = DECISIVE / 2;
        insert(board, square, worth, worths, ranking);
    }
}

void rank_by_worth_alone(const Board *board, int worths[MAX_SQUARES], Random *random, int blur,
                         Ranking *ranking) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    ranking->count = 0;
    for (int i = 0; i < count; i++)
        insert(board, legal[i], blurred(&board->rules, legal[i], worths[legal[i]], random, blur),
               worths, ranking);
}

void ranking_drop(Ranking *ranking, int square) {
    int kept = 0;
    for (int i = 0; i < ranking->count; i++)
        if (ranking->squares[i] != square)
            ranking->squares[kept++] = ranking->squares[i];
    ranking->count = kept;
}

void ranking_promote(Ranking *ranking, int square) {
    int place = 0;
    while (ranking->squares[place] != square)
        place++;
    for (; place > 0; place--)
        ranking->squares[place] = ranking->squares[place - 1];
    ranking->squares[0] = square;
}
