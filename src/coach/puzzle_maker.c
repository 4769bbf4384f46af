#include "coach/puzzle_maker.h"

#include "base/numbers.h"
#include "coach/puzzle_quality.h"
#include "coach/short_wins.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "search/line/sparring.h"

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

// A kind of game, and the wins that are looked for in it.
typedef struct {
    Rules rules;
    uint8_t grade, shortest, longest;
    uint8_t most_left; // no puzzle is set while the game can last longer than this
    uint8_t sight;     // the players notice wins of so many moves, if shorter than the puzzle's
    uint8_t blur;      // of their ranking of the squares, in percent
} Setting;

// In place of a sight: the players are those of sparring.h.
enum { SPARRING = 0 };

static const Setting SETTINGS[] = {
    {{3, 3, 3}, 1, 1, 2, 5, 1, 100},

    {{3, 3, 3}, 2, 3, 3, 7, 2, 100},
    {{4, 3, 3}, 2, 2, 3, 8, 2, 100},
    {{4, 4, 3}, 2, 2, 3, 12, 2, 100},
    {{5, 4, 4}, 2, 2, 3, 14, 2, 100},
    {{5, 5, 4}, 2, 2, 3, 17, 2, 100},

    {{5, 5, 4}, 3, 3, 4, 17, 3, 90},
    {{6, 5, 4}, 3, 3, 4, 22, 3, 90},
    {{6, 6, 4}, 3, 3, 4, 28, 3, 90},
    {{3, 3, 3, false, &VANISHING}, 3, 3, 4, VANISHING_MOVE_LIMIT - 6, 2, 100},

    {{7, 6, 4}, 4, 4, 5, 32, 3, 90},
    {{7, 7, 4}, 4, 4, 5, 39, 3, 90},
    {{9, 9, 5}, 4, 4, 5, 67, SPARRING},
    {{9, 9, 5}, 4, 4, 4, 67, 3, 90},
    {{9, 9, 3, false, &ULTIMATE}, 4, 4, 5, 30, 2, 30},

    {{15, 15, 5}, 5, 5, 8, 209, SPARRING},
};

typedef struct {
    Engine engine;
    Random random;
    const Setting *setting;
    int wanted;   // the length of the win
    int patience; // the work after which a shorter one will do
    Puzzle *best; // the longest so far; its `wins_in` is 0 until there is one
} Maker;

PuzzleOrder daily_order(Day day) {
    static const uint8_t GRADES[7] = {1, 2, 2, 3, 3, 4, 5};
    return (PuzzleOrder){GRADES[day_of_week(day)], scramble((uint64_t)day)};
}

static void draw_setting(Maker *maker, int grade) {
    do
        maker->setting = &SETTINGS[random_below(&maker->random, COUNT_OF(SETTINGS))];
    while (maker->setting->grade != grade);
    int shortest = maker->setting->shortest;
    maker->wanted = shortest + random_below(&maker->random, maker->setting->longest - shortest + 1);
}

static int least_wanted(const Maker *maker) {
    return greater(maker->setting->shortest, maker->best->wins_in + 1);
}

// Negative once the search should end.
static int work_left(const Maker *maker) {
    if (maker->best->wins_in == maker->wanted)
        return -1;
    return (maker->best->wins_in ? maker->patience : MOST_WORK) - (int)maker->engine.work;
}

// Keeps the game's position if it makes a better puzzle than the best so far.
static void consider(Maker *maker, const Record *record) {
    Engine *engine = &maker->engine;
    Board board;
    int move;
    record_board(record, record->count, &board);
    begin_afresh(engine, GLANCE_WORK);
    if (board.over || board_moves_left(&board) > maker->setting->most_left ||
        wins_within(engine, &board, board.turn, maker->wanted, &move) != PROVED)
        return;
    begin_afresh(engine, REPLY_WORK);
    Puzzle puzzle = {*record, maker->setting->grade, quickest_win(engine, &board, maker->wanted)};
    if (puzzle.wins_in >= least_wanted(maker) &&
        play_out(engine, &board, board.turn, puzzle.wins_in, &puzzle.solution) &&
        is_worth_solving(engine, &board, &puzzle))
        *maker->best = puzzle;
}

// Each player takes the best-looking square that allows no win within their sight. The game is left
// when there is none.
static void search_a_game(Maker *maker, Record *record) {
    Engine *engine = &maker->engine;
    int sight = lesser(maker->setting->sight, maker->wanted - 1);
    Board board;
    for (record_board(record, 0, &board); !board.over && work_left(maker) >= 0;) {
        Ranking ranking;
        rank_squares(&board, &maker->random, maker->setting->blur, &ranking);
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

// Long combinations are too rare for those players. They are also the only long wins on a large
// board whose rivals can be disproved in time, since the defender's three leaves so few.
static void search_sparring(Maker *maker, Record *record) {
    begin_afresh(&maker->engine, work_left(maker));
    if (spar_to_combination(&maker->engine, &maker->random, least_wanted(maker), maker->wanted,
                            record))
        consider(maker, record);
}

static bool try_seed(Engine *engine, PuzzleOrder order, int patience, Puzzle *puzzle) {
    Maker maker = {.engine = borrow_engine(engine),
                   .random = {scramble(order.seed) + (uint64_t)order.grade},
                   .patience = patience,
                   .best = puzzle};
    puzzle->wins_in = 0;
    draw_setting(&maker, order.grade);
    while (work_left(&maker) >= 0) {
        Record record = {.rules = maker.setting->rules,
                         .first = (Mark)random_below(&maker.random, 2)};
        (maker.setting->sight == SPARRING ? search_sparring : search_a_game)(&maker, &record);
    }
    return puzzle->wins_in > 0;
}

void make_puzzle(Engine *engine, PuzzleOrder order, Puzzle *puzzle) {
    if (!try_seed(engine, order, PATIENT_WORK, puzzle))
        try_seed(engine, (PuzzleOrder){order.grade, SAFE_SEED}, 0, puzzle);
}
