#include "search/swindle.h"

#include "base/numbers.h"
#include "search/solver.h"

// Up to this many open squares, the whole game tree is weighed: 3 to the 9th positions.
enum { WEIGHED_SQUARES = 9, WEIGHED_POSITIONS = 19683 };
enum { LOSES = -1, NOT_WEIGHED = -2 };

typedef struct {
    const Ranking *open;
    Mark self;
    int *memo;
} Scales;

_Static_assert(WEIGHED_POSITIONS * sizeof(int) <= ENGINE_MIN_SCRATCH_BYTES, "the memo is scratch");

// In how many of the opponent's possible sequences of moves we win, or LOSES if one beats us. A
// game that ends early counts for every way it could have gone on, so all sequences are equally
// likely under random play. `code` holds the marks placed since the root, in base 3.
static int winning_sequences(const Scales *scales, const Board *board, int code) {
    if (board->over) {
        if (board->winner != scales->self)
            return board->winner == NO_MARK ? 0 : LOSES;
        int sequences = 1;
        for (int choices = board->open - (board->turn == scales->self); choices > 1; choices -= 2)
            sequences *= choices;
        return sequences;
    }
    if (scales->memo[code] != NOT_WEIGHED)
        return scales->memo[code];
    bool own_turn = board->turn == scales->self;
    int total = own_turn ? LOSES : 0;
    for (int i = 0, digit = 1; i < scales->open->count; i++, digit *= 3) {
        Board next = *board;
        if (!board_place(&next, scales->open->squares[i]))
            continue;
        int sequences = winning_sequences(scales, &next, code + digit * (own_turn ? 1 : 2));
        if (own_turn)
            total = greater(total, sequences);
        else
            total = total == LOSES || sequences == LOSES ? LOSES : total + sequences;
    }
    return scales->memo[code] = total;
}

// How many replies to the move lose at once, or LOSES if it does so itself.
static int losing_replies(Engine *engine, const Board *board, int square) {
    if (prove_after(engine, board, square, (Claim){other_mark(board->turn), ANY_LENGTH}) !=
        DISPROVED)
        return LOSES;
    Board next = *board;
    board_place(&next, square);
    int count = 0;
    for (int reply = 0; reply < rules_squares(&board->rules) && !engine->budget.spent; reply++)
        count += board_can_place(&next, reply) &&
                 prove_after(engine, &next, reply, (Claim){board->turn, ANY_LENGTH}) == PROVED;
    return count;
}

int best_swindle(Engine *engine, const Board *board, const Ranking *ranking) {
    bool weigh = board->open <= WEIGHED_SQUARES;
    Scales scales = {ranking, board->turn, engine->scratch};
    for (int code = 0; weigh && code < WEIGHED_POSITIONS; code++)
        scales.memo[code] = NOT_WEIGHED;

    int best = NO_SQUARE, most = LOSES;
    for (int i = 0, digit = 1; i < ranking->count && (weigh || !engine->budget.spent); i++) {
        int square = ranking->squares[i], ways;
        if (weigh) {
            Board next = *board;
            board_place(&next, square);
            ways = winning_sequences(&scales, &next, digit);
            digit *= 3;
        } else {
            ways = losing_replies(engine, board, square);
        }
        if (ways > most) {
            most = ways;
            best = square;
        }
    }
    return best;
}
