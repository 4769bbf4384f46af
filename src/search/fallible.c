#include "search/fallible.h"

#include "base/numbers.h"
#include "search/methods.h"

// On fewer squares even the shortest estimate plays almost perfectly.
enum { LARGE_SQUARES = 36 };

// Proofs have this much work besides the skill's own.
enum { FORESIGHT_WORK_MS = 3, WIN_WORK_PERCENT = 40 };

static int from_tenths(int tenths, Random *random) {
    return (tenths + random_below(random, 10)) / 10;
}

// Neither earlier searches nor spare memory may change the move.
static void begin_search(Engine *engine, const Board *board, double work_ms) {
    if (!methods_for(board)->keeps_analysis)
        engine_restart(engine, ENGINE_MIN_BYTES);
    engine->budget = budget_of_work(work_ms, engine->budget.clock, NO_TIME_LIMIT);
    engine->quick_proofs_only = true;
}

static void end_search(Engine *engine, const Board *board) {
    if (!methods_for(board)->keeps_analysis)
        engine_restart(engine, SIZE_MAX);
    engine->quick_proofs_only = false;
}

// The first move of the quickest win within so many plies, or NO_SQUARE.
static int foresee_win(Engine *engine, const Board *board, int plies) {
    int move = NO_SQUARE;
    double deadline = budget_share(&engine->budget, WIN_WORK_PERCENT);
    for (int length = 1; length <= plies && move == NO_SQUARE; length++)
        if (claim_ending_at(board, length).winner == board->turn)
            prove(engine, board, (Claim){board->turn, length}, &move);
    budget_restore(&engine->budget, deadline);
    return move;
}

// The first move in the ranking that is not seen to lose, or else the one that loses most slowly.
static int avoid_loss(Engine *engine, const Board *board, const Ranking *ranking, int plies) {
    int place = 0;
    for (int length = 1; length <= plies; length++) {
        Claim claim = claim_ending_at(board, length);
        if (claim.winner == board->turn)
            continue;
        int safe = place;
        while (safe < ranking->count &&
               prove_after(engine, board, ranking->squares[safe], claim) == PROVED)
            safe++;
        if (safe == ranking->count || engine->budget.spent)
            break;
        place = safe;
    }
    return ranking->squares[place];
}

static int foresee(Engine *engine, const Board *board, const Ranking *ranking, int plies) {
    int move = foresee_win(engine, board, plies);
    return move == NO_SQUARE ? avoid_loss(engine, board, ranking, plies) : move;
}

int fallible_move(Engine *engine, const Board *board, const Skill *skill, Random *random) {
    // 1. No strength passes over a win.
    int move = board->rules.misere ? NO_SQUARE : board_completing_move(board, board->turn);
    if (move != NO_SQUARE)
        return move;

    // 2. Rank the squares by what is noticed.
    int worths[MAX_SQUARES] = {0};
    Ranking ranking;
    methods_for(board)->glance(board, (Attention){skill->lapse, random_next(random)}, worths);
    rank_by_worth_alone(board, worths, random, skill->blur, &ranking);

    // 3. Search: a large board by estimating the best few squares, and others by short proofs.
    //    Misère has no estimate that is worth its work.
    bool estimates = rules_squares(&board->rules) >= LARGE_SQUARES && !board->rules.misere;
    int reach = from_tenths(estimates ? skill->shortlist : skill->foresight, random);
    if (reach == 1)
        return ranking.squares[0];
    begin_search(engine, board, skill->work / 10.0 + (estimates ? 0 : FORESIGHT_WORK_MS));
    if (estimates) {
        ranking.count = lesser(ranking.count, reach);
        move = estimate_move(engine, board, &ranking).move;
    } else {
        move = foresee(engine, board, &ranking, lesser(reach, board_moves_left(board)));
    }
    end_search(engine, board);
    return move;
}
