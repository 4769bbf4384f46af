#include "search/line/swindle.h"

#include "base/numbers.h"

// Up to this many open squares, the whole game tree is weighed: 3 to the 9th positions.
enum { WEIGHED_SQUARES = 9, WEIGHED_POSITIONS = 19683 };
enum { LOSES = -1, NOT_WEIGHED = -2 };

typedef struct {
    const Ranking *open;
    Mark self;
    int *memo;
} Weighing;

_Static_assert(WEIGHED_POSITIONS * sizeof(int) <= ENGINE_MIN_SCRATCH_BYTES, "the memo is scratch");

// In how many of the opponent's possible sequences of moves we win, or LOSES if one beats us. A
// game that ends early counts for every way it could have gone on, so all sequences are equally
// likely under random play. `code` holds the marks placed since the root, in base 3.
static int winning_sequences(const Weighing *weighing, const Board *board, int code) {
    if (board->over) {
        if (board->winner != weighing->self)
            return board->winner == NO_MARK ? 0 : LOSES;
        int sequences = 1;
        for (int choices = board->open - (board->turn == weighing->self); choices > 1; choices -= 2)
            sequences *= choices;
        return sequences;
    }
    if (weighing->memo[code] != NOT_WEIGHED)
        return weighing->memo[code];
    bool own_turn = board->turn == weighing->self;
    int total = own_turn ? LOSES : 0;
    for (int i = 0, digit = 1; i < weighing->open->count; i++, digit *= 3) {
        Board next = *board;
        if (!board_place(&next, weighing->open->squares[i]))
            continue;
        int sequences = winning_sequences(weighing, &next, code + digit * (own_turn ? 1 : 2));
        if (own_turn)
            total = greater(total, sequences);
        else
            total = total == LOSES || sequences == LOSES ? LOSES : total + sequences;
    }
    return weighing->memo[code] = total;
}

int swindle_by_weighing(Engine *engine, const Board *board, const Ranking *ranking) {
    if (board->open > WEIGHED_SQUARES)
        return NO_SQUARE;
    Weighing weighing = {ranking, board->turn, engine->scratch};
    for (int code = 0; code < WEIGHED_POSITIONS; code++)
        weighing.memo[code] = NOT_WEIGHED;

    int best = NO_SQUARE, most = LOSES;
    for (int i = 0, digit = 1; i < ranking->count; i++, digit *= 3) {
        Board next = *board;
        board_place(&next, ranking->squares[i]);
        int sequences = winning_sequences(&weighing, &next, digit);
        if (sequences > most) {
            most = sequences;
            best = ranking->squares[i];
        }
    }
    return best;
}
