#include "search/vanishing/prover.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "rules/vanishing.h"

// A trail is one side's squares in order, as a number whose digits in base 9 run from 1 to 9. The
// last digit is the latest mark. So 0 is the empty trail, and no number is wasted on leading zeros.
enum { SQUARES = 9, SHORT_TRAILS = 1 + 9 + 9 * 9, TRAILS = SHORT_TRAILS + 9 * 9 * 9 };

// A position is worth the plies to its end under best play: odd if the side to move wins, and even
// if it loses. The move limit is left out, and endless play is a draw.
enum { ENDLESS = 254, IMPOSSIBLE = 255 };

typedef struct {
    uint16_t squares; // a bit for each
    uint16_t kept;    // the trail without the mark that the next move takes away
    uint8_t length;
    bool is_line;
} Trail;

typedef struct {
    Trail trails[TRAILS];
    uint8_t plies[TRAILS][TRAILS]; // by the trail of the side to move, and then by the other's
} Analysis;

_Static_assert(sizeof(Analysis) <= ENGINE_MIN_BYTES - ENGINE_MIN_SCRATCH_BYTES,
               "the analysis fits in the least table");

static int extended(int trail, int square) {
    return trail * SQUARES + square + 1;
}

// Each trail extends a shorter one, which has a lower number.
static void describe_trails(Trail trails[TRAILS]) {
    Board board;
    board_init(&board, &VANISHING_RULES, MARK_X);
    trails[0] = (Trail){0};
    for (int number = 1; number < TRAILS; number++) {
        int earlier = (number - 1) / SQUARES, latest = (number - 1) % SQUARES;
        for (int square = 0; square < SQUARES; square++)
            board.marks[square] = trails[earlier].squares >> square & 1 ? MARK_X : NO_MARK;
        trails[number] =
            (Trail){.squares = (uint16_t)(trails[earlier].squares | 1 << latest),
                    .kept = (uint16_t)(number < SHORT_TRAILS
                                           ? number
                                           : extended((earlier - 1) % SQUARES + 1, latest)),
                    .length = (uint8_t)(trails[earlier].length + 1),
                    .is_line = board_completes_line(&board, latest, MARK_X)};
    }
}

static bool repeats_a_square(Trail trail) {
    return __builtin_popcount(trail.squares) != trail.length;
}

static uint8_t worth_without_search(Trail own, Trail other) {
    int lead = other.length - own.length;
    if (own.squares & other.squares || own.is_line || lead < 0 || lead > 1 ||
        repeats_a_square(own) || repeats_a_square(other))
        return IMPOSSIBLE;
    return other.is_line ? 0 : ENDLESS;
}

// Whether the winner ends the game within so many plies. Their parity says who that is: if it is
// odd, one move must do it, and otherwise every move. `move` gets a square that suits the mover.
static bool ends_within(const Analysis *analysis, int own, int other, int plies, int *move) {
    int taken = analysis->trails[own].squares | analysis->trails[other].squares;
    bool mover_wins = plies % 2 == 1;
    for (int square = 0; square < SQUARES; square++) {
        if (taken >> square & 1)
            continue;
        int rest = analysis->plies[other][extended(analysis->trails[own].kept, square)];
        if ((rest < plies && (plies - rest) % 2 == 1) == mover_wins) {
            *move = square;
            return mover_wins;
        }
    }
    return !mover_wins;
}

// Finds the positions that end in exactly so many plies. Returns whether there are any.
static bool settle(Analysis *analysis, int plies) {
    bool any = false;
    int move;
    for (int own = 0; own < TRAILS; own++)
        for (int other = 0; other < TRAILS; other++)
            if (analysis->plies[own][other] == ENDLESS &&
                ends_within(analysis, own, other, plies, &move)) {
                analysis->plies[own][other] = (uint8_t)plies;
                any = true;
            }
    return any;
}

// Works back from the finished games, a ply at a time. What is never reached is endless.
static void analyse(Analysis *analysis) {
    describe_trails(analysis->trails);
    for (int own = 0; own < TRAILS; own++)
        for (int other = 0; other < TRAILS; other++)
            analysis->plies[own][other] =
                worth_without_search(analysis->trails[own], analysis->trails[other]);
    for (int plies = 1; settle(analysis, plies);)
        plies++;
}

static int trail_of(const Board *board, Mark mark) {
    int trail = 0;
    for (int age = VANISHING_MARKS - 1; age >= 0; age--)
        trail = extended(trail, vanishing_square(board, mark, age));
    return trail;
}

Proof prove_vanishing(Engine *engine, const Board *board, Claim claim, int *move) {
    Analysis *analysis = (Analysis *)engine->transpositions.words;
    if (!transpositions_lend(&engine->transpositions, &VANISHING))
        analyse(analysis);
    budget_waive(&engine->budget);
    budget_charge(&engine->budget, SQUARES);

    // A win that does not fit before the move limit is none, as the loser can delay it that long.
    int plies = lesser(claim.plies, board_moves_left(board));
    if (claim_ending_at(board, plies).winner != claim.winner)
        plies--;
    *move = NO_SQUARE;
    if (plies < 0)
        return DISPROVED;
    return ends_within(analysis, trail_of(board, board->turn),
                       trail_of(board, other_mark(board->turn)), plies, move)
               ? PROVED
               : DISPROVED;
}

int vanishing_proof_percent(const Board *board) {
    (void)board;
    return 100;
}
