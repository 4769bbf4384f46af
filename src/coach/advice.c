#include "coach/advice.h"

#include "base/numbers.h"
#include "search/methods.h"
#include "search/solver.h"

// Beyond this many squares, a value on each would bury the board.
enum { FULLY_RATED_SQUARES = 49, FEW_BEST = 3 };

// Each is a share of the time that is left when its step begins.
enum {
    MOST_PROOF_PERCENT = 80, // for proofs, so that some is always left for an estimate
    POSITION_PERCENT = 70,   // of that, for the position itself, before its moves one by one
    NEXT_BEST_PERCENT = 50,  // for each estimated move but the last
    ESTIMATE_PERCENT = 85,   // of that, for finding the move, before trying to prove its value
};

// Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss. A win or loss of
// unknown length ranks below those of known length.
static int value_rank(Value value) {
    int plies = value.plies || value.outlook == LOSES ? value.plies : MAX_SQUARES + 1;
    return value.outlook * 1000 + (value.outlook == WINS    ? -plies
                                   : value.outlook == LOSES ? plies
                                                            : 0);
}

Value value_of(const Board *board, Mark winner, int plies, bool proven) {
    Outlook outlook = winner == NO_MARK ? DRAWS : winner == board->turn ? WINS : LOSES;
    return (Value){(uint8_t)outlook, (uint8_t)clamp(plies, 0, MAX_SQUARES), proven};
}

static void record(Advice *advice, int square, Value value) {
    advice->values[square] = value;
    if (advice->best == NO_SQUARE || value_rank(value) > value_rank(advice->values[advice->best]))
        advice->best = square;
}

// Proves the choices in order, for as long as time lasts. Returns whether that settled the best.
static bool prove_choices(Engine *engine, const Board *board, const Ranking *choices,
                          Advice *advice) {
    Solution solutions[MAX_SQUARES];
    // Where the position is lost, that one proof settles every move.
    double deadline = budget_share(&engine->budget, POSITION_PERCENT);
    bool lost = solve(engine, board).winner == other_mark(board->turn);
    budget_restore(&engine->budget, deadline);
    int solved = 0;
    for (; solved < choices->count; solved++) {
        int square = choices->squares[solved];
        solutions[solved] = lost ? (Solution){true, other_mark(board->turn), square, UNKNOWN_PLIES}
                                 : solve_move(engine, board, square);
        if (!solutions[solved].known)
            break;
    }
    for (int i = 0; i < solved; i++) {
        measure_move(engine, board, &solutions[i]);
        record(advice, choices->squares[i],
               value_of(board, solutions[i].winner, solutions[i].plies, true));
    }
    advice->complete = solved == choices->count;
    return advice->complete || (solved > 0 && advice->values[advice->best].outlook == WINS);
}

// A forced line that an estimate sees is often short enough to prove.
static Value confirm(Engine *engine, const Board *board, Estimate estimate) {
    for (int plies = 2 - estimate.plies % 2; estimate.winner != NO_MARK && plies <= estimate.plies;
         plies += 2)
        if (prove_after(engine, board, estimate.move, (Claim){estimate.winner, plies}) == PROVED)
            return value_of(board, estimate.winner, plies, true);
    return value_of(board, estimate.winner, estimate.plies, false);
}

static void estimate_choices(Engine *engine, const Board *board, Ranking choices, int wanted,
                             Advice *advice) {
    Advice proven = *advice;
    advice->best = NO_SQUARE;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (proven.values[square].outlook == LOSES && choices.count > 1)
            ranking_drop(&choices, square);
    for (; wanted > 0 && choices.count > 0; wanted--) {
        double whole = budget_share(&engine->budget, wanted > 1 ? NEXT_BEST_PERCENT : 100);
        double share = budget_share(&engine->budget, ESTIMATE_PERCENT);
        Estimate estimate = methods_for(board)->estimate(engine, board, &choices);
        budget_restore(&engine->budget, share);
        Value known = proven.values[estimate.move];
        record(advice, estimate.move, known.proven ? known : confirm(engine, board, estimate));
        budget_restore(&engine->budget, whole);
        ranking_drop(&choices, estimate.move);
    }
}

static void advise_among(Engine *engine, const Board *board, const Ranking *choices, int wanted,
                         Advice *advice) {
    *advice = (Advice){.best = NO_SQUARE};
    engine->quick_proofs_only = true;
    double whole = budget_share(
        &engine->budget, lesser(methods_for(board)->proof_percent(board), MOST_PROOF_PERCENT));
    bool settled = prove_choices(engine, board, choices, advice);
    budget_restore(&engine->budget, whole);
    if (!settled)
        estimate_choices(engine, board, *choices, wanted, advice);
    engine->quick_proofs_only = false;
}

void advise(Engine *engine, const Board *board, Advice *advice) {
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    advise_among(engine, board, &choices, FEW_BEST, advice);
    if (rules_squares(&board->rules) <= FULLY_RATED_SQUARES)
        return;

    Advice all = *advice;
    *advice = (Advice){.best = all.best};
    for (int kept = 0; kept < FEW_BEST && all.best != NO_SQUARE; kept++) {
        advice->values[all.best] = all.values[all.best];
        ranking_drop(&choices, all.best);
        all.best = NO_SQUARE;
        for (int i = 0; i < choices.count; i++)
            record(&all, choices.squares[i], all.values[choices.squares[i]]);
    }
}

void advise_alternative(Engine *engine, const Board *board, int played, Advice *advice) {
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    ranking_drop(&choices, played);
    advise_among(engine, board, &choices, 1, advice);
}
