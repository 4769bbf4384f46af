#include "coach/puzzle_maker.h"

#include "base/numbers.h"
#include "coach/exercises.h"
#include "coach/puzzle_kinds.h"
#include "coach/puzzle_quality.h"
#include "coach/short_wins.h"
#include "coach/traps.h"

enum {
    // To see whether a position might be a puzzle.
    GLANCE_WORK = MS_OF_WORK,
    RANKING_WORK_PER_SQUARE = 40,
    PATIENT_WORK = 250 * MS_OF_WORK,
    // After this the seed is given up, for SAFE_SEED. The tests show that that one soon succeeds.
    MOST_WORK = 600 * MS_OF_WORK,
    SAFE_SEED = 0,
};

// The first moves, before any threat, are any of the best few, so that games differ.
enum { OPENING_MOVES = 3, OPENING_CHOICES = 12 };

typedef struct {
    Engine engine;
    Random random;
    const PuzzleKind *kind;
    int wanted;   // the length of the win
    int patience; // the work after which a shorter one will do
    Puzzle *best; // the longest so far; its `wins_in` is 0 until there is one
} Maker;

PuzzleOrder daily_order(Day day) {
    static const uint8_t GRADES[7] = {1, 2, 2, 3, 3, 4, 5};
    return (PuzzleOrder){GRADES[day_of_week(day)], scramble((uint64_t)day)};
}

static int least_wanted(const Maker *maker) {
    return greater(maker->kind->shortest, maker->best->wins_in + 1);
}

// Negative once the search should end.
static int work_left(const Maker *maker) {
    if (maker->best->wins_in == maker->wanted)
        return -1;
    return (maker->best->wins_in ? maker->patience : MOST_WORK) - (int)maker->engine.work;
}

// Which puzzle a seed gives depends on this order, so it is not the one that players meet.
static void rank_by_promise(const Board *board, Ranking *ranking) {
    rank_squares(board, NULL, 0, ranking);
}

// Keeps the game's position if it makes a better puzzle than the best so far.
static void consider(Maker *maker, const Record *record) {
    Engine *engine = &maker->engine;
    Board board;
    int move;
    record_board(record, record->count, &board);
    begin_afresh(engine, GLANCE_WORK);
    if (board.over || board_moves_left(&board) > maker->kind->most_left ||
        wins_within(engine, &board, board.turn, maker->wanted, &move) != PROVED)
        return;
    begin_afresh(engine, REPLY_WORK);
    Puzzle puzzle = {*record, maker->kind->grade, quickest_win(engine, &board, maker->wanted)};
    if (puzzle.wins_in >= least_wanted(maker) &&
        play_out_by(engine, &board, board.turn, puzzle.wins_in, rank_by_promise,
                    &puzzle.solution) &&
        is_worth_solving(engine, &board, &puzzle))
        *maker->best = puzzle;
}

// Each player takes the best-looking square that allows no win within their sight. The game is left
// when there is none.
static void search_a_game(Maker *maker, Record *record) {
    Engine *engine = &maker->engine;
    int sight = lesser(maker->kind->sight, maker->wanted - 1);
    Board board;
    for (record_board(record, 0, &board); !board.over && work_left(maker) >= 0;) {
        Ranking ranking;
        rank_squares(&board, &maker->random, maker->kind->blur, &ranking);
        if (record->count < OPENING_MOVES)
            ranking_promote(&ranking, ranking.squares[random_below(
                                          &maker->random, lesser(ranking.count, OPENING_CHOICES))]);
        engine_charge(engine, RANKING_WORK_PER_SQUARE * rules_squares(&board.rules));
        begin_afresh(engine, REPLY_WORK);
        if (!board_place(&board, first_defence(engine, &board, &ranking, sight)))
            return;
        record_add(record, board.last);
        consider(maker, record);
    }
}

// Long combinations are too rare for search_a_game to find. On a large board they are also the only
// long wins whose other first moves can be disproved in time, since the defender's open three
// leaves so few.
static void search_sparring(Maker *maker, Record *record) {
    begin_afresh(&maker->engine, work_left(maker));
    if (maker->kind->spar(&maker->engine, &maker->random, least_wanted(maker), maker->wanted,
                          record))
        consider(maker, record);
}

static bool try_seed(Engine *engine, PuzzleOrder order, int patience, Puzzle *puzzle) {
    Maker maker = {.engine = borrow_engine(engine),
                   .random = {scramble(order.seed) + (uint64_t)order.grade},
                   .patience = patience,
                   .best = puzzle};
    puzzle->wins_in = 0;
    const PuzzleKind *kind = maker.kind = draw_puzzle_kind(&maker.random, order.grade);
    maker.wanted = kind->shortest + random_below(&maker.random, kind->longest - kind->shortest + 1);
    while (work_left(&maker) >= 0) {
        Record record = {.rules = kind->rules, .first = (Mark)random_below(&maker.random, 2)};
        if (kind->spar)
            search_sparring(&maker, &record);
        else
            search_a_game(&maker, &record);
    }
    return puzzle->wins_in > 0;
}

// Gives the solution the defence that the player will meet.
static void replay_solution(Engine *engine, Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    Board board;
    record_board(&puzzle->record, puzzle->record.count, &board);
    begin_afresh(&own, PATIENT_WORK);
    Continuation line;
    if (play_out(&own, &board, board.turn, puzzle->wins_in, &line))
        puzzle->solution = line;
}

void make_puzzle(Engine *engine, PuzzleOrder order, Puzzle *puzzle) {
    _Static_assert((int)LESSON_STEPS == MAX_GRADE, "an idea's grades are its lesson's steps");
    const Idea *idea = order.idea;
    switch (order.kind) {
    case ORDER_GRADED:
        if (!try_seed(engine, order, PATIENT_WORK, puzzle))
            try_seed(engine, (PuzzleOrder){order.grade, SAFE_SEED}, 0, puzzle);
        replay_solution(engine, puzzle);
        break;
    case ORDER_IDEA:
        make_exercise(engine, idea, &course_of(idea)->puzzle_rules, order.grade - 1, order.seed,
                      puzzle);
        puzzle->grade = order.grade;
        break;
    case ORDER_LESSON:
        make_exercise(engine, idea, &course_of(idea)->lesson_rules, order.step, order.seed, puzzle);
        break;
    case ORDER_TRAP:
        make_trap(engine, order.step, order.seed, puzzle);
    }
}
