#include "coach/advice.h"

#include "base/numbers.h"
#include "coach/threats.h"
#include "search/solver.h"

// Where proofs leave the best move open, so many are estimated.
enum { FEW_BEST = 3 };

// With no more legal moves than this, there is time to test each.
enum { FEW_CHOICES = 9 };

// Each is a share of the budget that is left when its step begins.
enum {
    LEAST_PROOF_PERCENT = 20, // for proofs, which teach more than estimates do,
    MOST_PROOF_PERCENT = 80,  // though some is always left for one of those
    POSITION_PERCENT = 70,    // of that, for the position itself, before its moves one by one
    LENGTH_PERCENT = 40,      // for the length of a win, where it has to share with its proof
    CHOICE_PERCENT = 50,      // for each estimated move but the last
    FINDING_PERCENT = 55,     // of that, for finding the move
    CONFIRMING_PERCENT = 35,  // then for proving its value, before looking for a reply that wins
};

// The prover finds wins that an estimate misses, but seldom without a lead. So the extra work for a
// proof is none below the first lead, and grows to all of it at the second.
enum { LEAST_PROMISING_LEAD = WORTH_UNIT, WINNING_LEAD = 5 * WORTH_UNIT };

// Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss. A win or loss of
// unknown length ranks below those of known length.
static int value_rank(Value value) {
    int rank = value.outlook * 1000;
    if (value.outlook == WINS)
        return rank - (value.plies ? value.plies : MAX_SQUARES + 1);
    return value.outlook == LOSES ? rank + value.plies : rank;
}

Value value_of(const Board *board, Mark winner, int plies, bool proven) {
    Outlook outlook = winner == NO_MARK ? DRAWS : winner == board->turn ? WINS : LOSES;
    return (Value){(uint8_t)outlook, (uint8_t)clamp(plies, 0, MAX_SQUARES), proven};
}

static void note_value(Advice *advice, int square, Value value) {
    advice->values[square] = value;
    if (advice->best == NO_SQUARE || value_rank(value) > value_rank(advice->values[advice->best]))
        advice->best = square;
}

// Proves the choices in order, while the budget lasts. Returns whether that settled the best.
static bool prove_choices(Engine *engine, const Board *board, const Ranking *choices,
                          Advice *advice) {
    Solution solutions[MAX_SQUARES];
    double deadline = budget_share(&engine->budget, POSITION_PERCENT);
    Solution position = solve(engine, board);
    budget_restore(&engine->budget, deadline);
    budget_share(&engine->budget, LENGTH_PERCENT);
    measure_plies(engine, board, &position);
    budget_restore(&engine->budget, deadline);
    // Where the position is lost, that one proof settles every move.
    bool lost = position.winner == other_mark(board->turn);
    int solved = 0;
    for (; solved < choices->count; solved++) {
        int square = choices->squares[solved];
        solutions[solved] = lost ? (Solution){true, position.winner, square, UNKNOWN_PLIES}
                                 : solve_move(engine, board, square);
        if (!solutions[solved].known)
            break;
    }
    for (int i = 0; i < solved; i++) {
        measure_move(engine, board, &solutions[i]);
        note_value(advice, choices->squares[i],
                   value_of(board, solutions[i].winner, solutions[i].plies, true));
    }
    if (position.known && advice->values[position.move].plies == 0)
        note_value(advice, position.move, value_of(board, position.winner, position.plies, true));
    // Only the quick losses could be measured, so the solver's own move resists longer than they
    // do.
    if (lost && position.plies == UNKNOWN_PLIES)
        advice->best = position.move;
    advice->complete = solved == choices->count;
    return position.known || advice->complete ||
           (solved > 0 && advice->values[advice->best].outlook == WINS);
}

// A forced line that an estimate sees is often short enough to prove.
static Value confirm(Engine *engine, const Board *board, Estimate estimate) {
    double whole = budget_share(&engine->budget, LENGTH_PERCENT);
    int plies = 2 - estimate.plies % 2;
    Proof proof = DISPROVED;
    for (; estimate.winner != NO_MARK && plies <= estimate.plies && proof == DISPROVED; plies += 2)
        proof = prove_after(engine, board, estimate.move, (Claim){estimate.winner, plies});
    budget_restore(&engine->budget, whole);
    if (proof == PROVED)
        return value_of(board, estimate.winner, plies - 2, true);
    Solution solution = solve_move(engine, board, estimate.move);
    return solution.known ? value_of(board, solution.winner, solution.plies, true)
                          : value_of(board, estimate.winner, estimate.plies, false);
}

// A search that has only this move to answer sees further than the one that chose it.
static Value test_by_reply(Engine *engine, const Board *board, int square) {
    Board after = board_after(board, square);
    Ranking replies;
    rank_squares(&after, NULL, 0, &replies);
    Estimate reply = estimate_move(engine, &after, &replies);
    return value_of(board, reply.winner, reply.winner == NO_MARK ? 0 : reply.plies + 1, false);
}

static Value examine(Engine *engine, const Board *board, Estimate estimate) {
    double whole =
        budget_share(&engine->budget, estimate.winner == NO_MARK ? CONFIRMING_PERCENT : 100);
    Value value = confirm(engine, board, estimate);
    budget_restore(&engine->budget, whole);
    return !value.proven && value.outlook == DRAWS ? test_by_reply(engine, board, estimate.move)
                                                   : value;
}

static int rate_next_best(Engine *engine, const Board *board, const Ranking *choices,
                          Advice *advice) {
    double whole = budget_share(&engine->budget, FINDING_PERCENT);
    Estimate estimate = estimate_move(engine, board, choices);
    budget_restore(&engine->budget, whole);
    if (advice->best == NO_SQUARE)
        advice->lead = methods_for(board)->proves_leads ? estimate.worth : 0;
    Value value = advice->values[estimate.move];
    note_value(advice, estimate.move, value.proven ? value : examine(engine, board, estimate));
    return estimate.move;
}

// These moves were passed over, so one gets a value only if it has a forced result.
static void test_the_rest(Engine *engine, const Board *board, const Ranking *rest, Advice *advice) {
    for (int i = 0; i < rest->count; i++) {
        int square = rest->squares[i];
        if (advice->values[square].proven)
            continue;
        double whole = budget_share(&engine->budget, 100 / (rest->count - i));
        Value value = examine(engine, board, (Estimate){square, NO_MARK, 0});
        budget_restore(&engine->budget, whole);
        if (value.proven || value.outlook != DRAWS)
            note_value(advice, square, value);
    }
}

static void estimate_choices(Engine *engine, const Board *board, Ranking choices, Advice *advice) {
    advice->best = NO_SQUARE;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (advice->values[square].outlook == LOSES && choices.count > 1)
            ranking_drop(&choices, square);
    // In the first two moves of five in a row the estimates differ only by noise, so trust the
    // ranking.
    if (has_fours_and_threes(&board->rules) && board->open >= rules_squares(&board->rules) - 1)
        choices.count = lesser(choices.count, FEW_BEST);
    bool tests_all = choices.count > FEW_BEST && choices.count <= FEW_CHOICES;
    for (int wanted = FEW_BEST; wanted > 0 && choices.count > 0; wanted--) {
        double whole =
            budget_share(&engine->budget, wanted > 1 || tests_all ? CHOICE_PERCENT : 100);
        ranking_drop(&choices, rate_next_best(engine, board, &choices, advice));
        budget_restore(&engine->budget, whole);
        if (advice->values[advice->best].outlook == WINS)
            return;
    }
    if (tests_all)
        test_the_rest(engine, board, &choices, advice);
}

static void prove_win(Engine *engine, const Board *board, int proving_ms, Advice *advice) {
    Value best = advice->values[advice->best];
    int lead = best.outlook == WINS ? WINNING_LEAD : lesser(advice->lead, WINNING_LEAD);
    if (lead < LEAST_PROMISING_LEAD || (best.outlook == WINS && best.proven))
        return;
    double deadline = engine->budget.deadline;
    budget_restore(&engine->budget, deadline + (double)proving_ms * lead / (double)WINNING_LEAD);
    Solution solution = solve(engine, board);
    budget_restore(&engine->budget, deadline);
    if (solution.winner != board->turn)
        return;
    advice->best = solution.move;
    advice->values[solution.move] = value_of(board, solution.winner, solution.plies, true);
}

void advise(Engine *engine, const Board *board, int proving_ms, Advice *advice) {
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    *advice = (Advice){.best = NO_SQUARE};
    engine->quick_proofs_only = true;
    double whole = budget_share(&engine->budget, clamp(methods_for(board)->proof_percent(board),
                                                       LEAST_PROOF_PERCENT, MOST_PROOF_PERCENT));
    bool settled = prove_choices(engine, board, &choices, advice);
    budget_restore(&engine->budget, whole);
    if (!settled)
        estimate_choices(engine, board, choices, advice);
    prove_win(engine, board, proving_ms, advice);
    engine->quick_proofs_only = false;
}

void advice_add_proofs(Advice *advice, const Value proofs[MAX_SQUARES]) {
    Value best = advice->values[advice->best];
    bool overturned = false;
    for (int square = 0; square < MAX_SQUARES; square++) {
        Value *value = &advice->values[square];
        if (!proofs[square].proven || (value->proven && value->plies > 0))
            continue;
        *value = proofs[square];
        overturned |= square == advice->best
                          ? value->outlook < best.outlook
                          : value->outlook == WINS && value_rank(*value) > value_rank(best);
    }
    for (int square = 0; square < MAX_SQUARES && overturned; square++)
        note_value(advice, square, advice->values[square]);
}
