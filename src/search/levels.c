#include "search/levels.h"

#include "base/numbers.h"
#include "search/solver.h"
#include "search/swindle.h"

enum { EASY_NOTICES_PERCENT = 75, EASY_SHORTLIST = 12 };
enum { HARD_WIN_PLIES = 5, HARD_LOSS_PLIES = 4, HARD_BLUR_PERCENT = 35 };
// The rest of Hard's time goes to avoiding losses.
enum { HARD_WIN_TIME_PERCENT = 30 };
// On large boards those short proofs see too little. There Hard also estimates its first few
// choices, for a share of a millisecond's work.
enum {
    HARD_GLANCE_SQUARES = 36,
    HARD_GLANCE_LINE = 4,
    HARD_SHORTLIST = 6,
    HARD_GLANCE_PERCENT = 30
};
enum { MASTER_BLUR_PERCENT = 10 };

const Level NAMED_LEVEL[NAMED_LEVELS] = {LEVEL_RANDOM, LEVEL_EASY, LEVEL_HARD, LEVEL_MASTER};

static const char *const NAMES[NAMED_LEVELS] = {"random", "easy", "hard", "master"};
static const char *const NUMBERS[LEVELS] = {"0",  "1",  "2",  "3",  "4",  "5",  "6",
                                            "7",  "8",  "9",  "10", "11", "12", "13",
                                            "14", "15", "16", "17", "18", "19", "20"};

int level_name_index(Level level) {
    int index = NAMED_LEVELS - 1;
    while (index > 0 && NAMED_LEVEL[index] > level)
        index--;
    return index;
}

const char *level_name(Level level) {
    return level_has_name(level) ? NAMES[level_name_index(level)] : NUMBERS[level];
}

Level level_named(const char *name) {
    for (Level level = LEVEL_RANDOM; level < LEVELS; level++)
        if (string_equal(name, level_name(level)) ||
            (level != LEVEL_RANDOM && string_equal(name, NUMBERS[level])))
            return level;
    return NO_LEVEL;
}

int random_move(const Board *board, Chance chance) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    return legal[chance_below(chance, count)];
}

static int easy_move(const Board *board, Random *random) {
    Ranking ranking;
    rank_squares(board, random, 0, &ranking);
    int top = ranking.squares[0],
        any = ranking.squares[random_below(random, lesser(ranking.count, EASY_SHORTLIST))];
    bool notices = random_below(random, 100) < EASY_NOTICES_PERCENT;
    Mark self = board->turn, opponent = other_mark(self);
    if (board_winner_if(board, top, self) == self || board_winner_if(board, any, self) == opponent)
        return top;
    return notices && board_winner_if(board, top, opponent) == opponent ? top : any;
}

// The first move in the ranking after which the claim gets this verdict, or else `fallback`.
static int first_move_with(Engine *engine, const Board *board, const Ranking *ranking, Claim claim,
                           Proof verdict, int fallback) {
    for (int i = 0; i < ranking->count && !engine->budget.spent; i++)
        if (prove_after(engine, board, ranking->squares[i], claim) == verdict)
            return ranking->squares[i];
    return fallback;
}

// The glance is measured in work, so that Hard is as strong on a slow device as on a fast one.
static int glance_ahead(Engine *engine, const Board *board, Ranking shortlist) {
    Budget whole = engine->budget;
    shortlist.count = lesser(shortlist.count, HARD_SHORTLIST);
    engine->budget = budget_of_work(1, (Clock){0}, NO_TIME_LIMIT);
    budget_share(&engine->budget, HARD_GLANCE_PERCENT);
    int move = estimate_move(engine, board, &shortlist).move;
    engine->budget = whole;
    return move;
}

static int hard_move(Engine *engine, const Board *board, Random *random) {
    int move = NO_SQUARE;
    double deadline = budget_share(&engine->budget, HARD_WIN_TIME_PERCENT);
    for (int plies = 1; plies <= HARD_WIN_PLIES && move == NO_SQUARE; plies += 2)
        prove(engine, board, (Claim){board->turn, plies}, &move);
    budget_restore(&engine->budget, deadline);
    if (move != NO_SQUARE)
        return move;
    Ranking ranking;
    rank_squares(board, random, HARD_BLUR_PERCENT, &ranking);
    if (rules_squares(&board->rules) >= HARD_GLANCE_SQUARES &&
        board->rules.line >= HARD_GLANCE_LINE)
        ranking_promote(&ranking, glance_ahead(engine, board, ranking));
    return first_move_with(engine, board, &ranking,
                           (Claim){other_mark(board->turn), HARD_LOSS_PLIES}, DISPROVED,
                           ranking.squares[0]);
}

// Whether the first move is a block, such that after any other the opponent wins on its square.
static bool first_is_forced(const Board *board, const Ranking *ranking) {
    for (int i = 1; i < ranking->count; i++) {
        Board next = board_after(board, ranking->squares[i]);
        if (board_winner_if(&next, ranking->squares[0], next.turn) != next.turn)
            return false;
    }
    return true;
}

static int master_move(Engine *engine, const Board *board, Random *random) {
    Ranking ranking;
    rank_squares(board, random, MASTER_BLUR_PERCENT, &ranking);
    double deadline = budget_share(&engine->budget, methods_for(board)->proof_percent(board));
    Solution solution = solve(engine, board);
    budget_restore(&engine->budget, deadline);
    if (!solution.known)
        return first_is_forced(board, &ranking) ? ranking.squares[0]
                                                : estimate_move(engine, board, &ranking).move;
    if (solution.winner == NO_MARK) {
        int move = swindle(engine, board, &ranking);
        return move == NO_SQUARE ? solution.move : move;
    }
    measure_plies(engine, board, &solution);
    if (solution.plies == UNKNOWN_PLIES)
        return solution.move;
    // Of the moves that win as fast, or lose as slowly, the first in the ranking.
    bool winning = solution.winner == board->turn;
    Claim claim = {solution.winner, winning ? solution.plies : solution.plies - 2};
    return first_move_with(engine, board, &ranking, claim, winning ? PROVED : DISPROVED,
                           solution.move);
}

static int choose(Engine *engine, const Board *board, Level level, Random *random) {
    switch (level) {
    case LEVEL_EASY:
        return easy_move(board, random);
    case LEVEL_HARD:
        return hard_move(engine, board, random);
    case LEVEL_MASTER:
        return master_move(engine, board, random);
    default:
        return random_move(board, random_as_chance(random));
    }
}

int level_move(Engine *engine, const Board *board, Level level, Random *random) {
    engine->quick_proofs_only = true;
    int move = choose(engine, board, level, random);
    engine->quick_proofs_only = false;
    return move;
}
