#include "search/solver.h"

#include "base/numbers.h"

static const Solution UNKNOWN = {false, NO_MARK, NO_SQUARE, UNKNOWN_PLIES};

// A search can wander far past a short win, the more so on a large board. So short wins are looked
// for first, for this many nodes or this much work.
enum { SMALL_BOARD_SHORT_NODES = 100, LARGE_BOARD_SHORT_WORK = 500000 };

// On a large board a false claim is seldom disproved, so the two sides' claims take turns.
enum { FIRST_TURN_WORK = 4000000 };

// For the estimate that looks for a win's first move.
enum { FAVOURITE_WORK_MS = 100 };

// Tries ever longer wins, so the first one proved is the shortest, unless a shorter one was left
// undecided. With `winner` NO_MARK it tries both sides'. Gives up once it has cost more than
// `node_limit`, and then `move` is one that puts off a loss for as long as was seen, or NO_SQUARE.
static Solution deepen(Engine *engine, const Board *board, Mark winner, uint64_t node_limit) {
    uint64_t nodes_before = engine->budget.nodes;
    Solution found = UNKNOWN;
    bool shortest = true;
    for (int plies = 1; plies <= board_moves_left(board); plies++) {
        Claim claim = claim_ending_at(board, plies);
        if (winner != NO_MARK && winner != claim.winner)
            continue;
        int move;
        Proof proof = prove(engine, board, claim, &move);
        if (move != NO_SQUARE)
            found.move = move;
        if (proof == PROVED)
            return (Solution){true, claim.winner,
                              found.move == NO_SQUARE ? most_promising(board) : found.move,
                              shortest ? plies : UNKNOWN_PLIES};
        shortest &= proof == DISPROVED;
        if (engine_must_stop(engine) || engine->budget.nodes - nodes_before > node_limit ||
            (!shortest && winner != board->turn))
            break;
    }
    return found;
}

static Solution find_short_win(Engine *engine, const Board *board) {
    if (!is_large(board))
        return deepen(engine, board, NO_MARK, SMALL_BOARD_SHORT_NODES);
    uint64_t work_limit = engine_limit_work(engine, LARGE_BOARD_SHORT_WORK);
    Solution found = deepen(engine, board, NO_MARK, UINT64_MAX);
    engine->work_limit = work_limit;
    return found;
}

// One side's claim to win, over several turns.
typedef struct {
    Proof proof;
    int move;
    bool finished; // more work would not help
} OpenClaim;

static void try_further(Engine *engine, const Board *board, Mark winner, uint64_t work,
                        OpenClaim *claim) {
    if (claim->finished)
        return;
    uint64_t work_limit = engine_limit_work(engine, work);
    claim->proof = prove(engine, board, (Claim){winner, ANY_LENGTH}, &claim->move);
    claim->finished = claim->proof != UNDECIDED || !engine_must_stop(engine);
    engine->work_limit = work_limit;
}

// The move with which an estimate expects to win, or NO_SQUARE. An estimate prunes, so it finds
// that move far sooner than a proof does, which is then left with only the one to check. Levels and
// hints make their own estimate.
static int find_favourite(Engine *engine, const Board *board) {
    if (!is_large(board) || !methods_for(board)->proves_leads || engine->quick_proofs_only)
        return NO_SQUARE;
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    budget_cap(&engine->budget, FAVOURITE_WORK_MS);
    Estimate estimate = estimate_move(engine, board, &choices);
    budget_lift_cap(&engine->budget);
    return estimate.winner == board->turn ? estimate.move : NO_SQUARE;
}

static bool proves_move(Engine *engine, const Board *board, int square, uint64_t work) {
    uint64_t work_limit = engine_limit_work(engine, work);
    Proof proof = prove_after(engine, board, square, (Claim){board->turn, ANY_LENGTH});
    engine->work_limit = work_limit;
    return proof == PROVED;
}

Solution solve(Engine *engine, const Board *board) {
    if (board->over)
        return (Solution){true, board->winner, NO_SQUARE,
                          board->winner == NO_MARK ? UNKNOWN_PLIES : 0};

    Solution quick = find_short_win(engine, board);
    if (quick.known)
        return quick;

    Mark mover = board->turn, opponent = other_mark(mover);
    OpenClaim win = {.proof = UNDECIDED}, loss = win;
    int favourite = NO_SQUARE;
    for (uint64_t work = FIRST_TURN_WORK;
         !(win.finished && loss.finished) && !engine_must_stop(engine); work *= 2) {
        try_further(engine, board, mover, !is_large(board) || loss.finished ? UINT64_MAX : work,
                    &win);
        if (win.proof == PROVED)
            return (Solution){true, mover, win.move, UNKNOWN_PLIES};
        if (work == FIRST_TURN_WORK && !win.finished && !engine_must_stop(engine))
            favourite = find_favourite(engine, board);
        if (favourite != NO_SQUARE && proves_move(engine, board, favourite, 4 * work))
            return (Solution){true, mover, favourite, UNKNOWN_PLIES};
        try_further(engine, board, opponent, win.finished ? UINT64_MAX : work / 8, &loss);
        if (loss.proof == PROVED)
            return (Solution){true, opponent,
                              quick.move == NO_SQUARE ? most_promising(board) : quick.move,
                              UNKNOWN_PLIES};
    }
    bool drawn = win.proof == DISPROVED && loss.proof == DISPROVED;
    return drawn ? (Solution){true, NO_MARK, loss.move, UNKNOWN_PLIES} : UNKNOWN;
}

void measure_plies(Engine *engine, const Board *board, Solution *solution) {
    if (solution->winner == NO_MARK || solution->plies != UNKNOWN_PLIES)
        return;
    Solution measured = deepen(engine, board, solution->winner, UINT64_MAX);
    if (measured.known)
        *solution = measured;
    else if (measured.move != NO_SQUARE)
        solution->move = measured.move;
}

static Solution one_ply_earlier(Solution after, int square) {
    after.move = square;
    after.plies += after.plies != UNKNOWN_PLIES;
    return after;
}

Solution solve_move(Engine *engine, const Board *board, int square) {
    Board after = board_after(board, square);
    return one_ply_earlier(solve(engine, &after), square);
}

void measure_move(Engine *engine, const Board *board, Solution *solution) {
    if (solution->plies != UNKNOWN_PLIES)
        return;
    int square = solution->move;
    Board after = board_after(board, square);
    if (after.over)
        *solution = solve(engine, &after);
    measure_plies(engine, &after, solution);
    *solution = one_ply_earlier(*solution, square);
}

static bool lacks_result(const Solution *solution) {
    return !solution->known;
}

static bool lacks_plies(const Solution *solution) {
    return solution->winner != NO_MARK && solution->plies == UNKNOWN_PLIES;
}

static void find_result(Engine *engine, const Board *board, Solution *solution) {
    *solution = solve_move(engine, board, solution->move);
}

// Gives each move that lacks something an equal share of the time left, and goes round again with
// the time that the easy ones did not use.
static void take_turns(Engine *engine, const Board *board, Solution *solutions, int count,
                       bool (*lacks)(const Solution *),
                       void (*find)(Engine *, const Board *, Solution *)) {
    for (int before = count + 1;;) {
        int waiting = 0;
        for (int i = 0; i < count; i++)
            waiting += lacks(&solutions[i]);
        if (waiting == before)
            return;
        before = waiting;
        for (int i = 0; i < count && !engine->budget.spent; i++) {
            if (!lacks(&solutions[i]))
                continue;
            double deadline = budget_share(&engine->budget, greater(100 / waiting--, 1));
            find(engine, board, &solutions[i]);
            budget_restore(&engine->budget, deadline);
        }
    }
}

int solve_moves(Engine *engine, const Board *board, Solution solutions[MAX_SQUARES]) {
    enum { WHOLE_PERCENT = 50 };
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    double deadline = budget_share(&engine->budget, WHOLE_PERCENT);
    Solution whole = solve(engine, board);
    budget_restore(&engine->budget, deadline);
    bool all_lose = whole.winner == other_mark(board->turn);
    for (int i = 0; i < count; i++) {
        bool own = legal[i] == whole.move;
        solutions[i] = own || all_lose ? whole : UNKNOWN;
        solutions[i].move = legal[i];
        if (!own)
            solutions[i].plies = UNKNOWN_PLIES;
    }
    take_turns(engine, board, solutions, count, lacks_result, find_result);
    take_turns(engine, board, solutions, count, lacks_plies, measure_move);
    return count;
}
