// Vanishing's rules, analysis, levels and coach, against a reference that knows only board.h.
#include "app/jobs/job.h"
#include "coach/reason.h"
#include "rules/vanishing.h"
#include "search/solver.h"
#include "support/check.h"
#include "support/reasons.h"

enum { POSITIONS = 73450, KEYS = 1000000, SQUARES = 9, WON = 101, NONE = -1 };

// Every position, seen from the side to move, as first reached from the empty board.
static struct {
    Record *game;
    int after[SQUARES]; // NONE for an illegal move
    bool lost;
} positions[POSITIONS];
static int position_count, numbers[KEYS]; // one more than each key's place in `positions`

// By the moves left: WON less the plies for a win, the opposite for a loss, and 0 for a draw.
static int8_t scores[VANISHING_MOVE_LIMIT + 1][POSITIONS];

static Random dice = {13};

static int *number_of(const Board *board) {
    int key = 0;
    for (int age = 0; age < VANISHING_MARKS; age++)
        key = key * 100 + (vanishing_square(board, board->turn, age) + 1) * 10 +
              vanishing_square(board, other_mark(board->turn), age) + 1;
    return &numbers[key];
}

static Record with_move(Record game, int square) {
    record_add(&game, square);
    return game;
}

static int meet(const Board *board, Record game) {
    static Record games[POSITIONS];
    int *number = number_of(board);
    if (*number == 0) {
        assert_true(position_count < POSITIONS);
        games[position_count] = game;
        positions[position_count].game = &games[position_count];
        positions[position_count].lost = board->over;
        *number = ++position_count;
    }
    return *number - 1;
}

static int one_ply_earlier(int score) {
    return -score + (score > 0) - (score < 0);
}

static int enumerate(void **state) {
    (void)state;
    Record start = {.rules = VANISHING_RULES};
    Board empty = end_of(&start);
    meet(&empty, start);
    for (int i = 0; i < position_count; i++) {
        Board board = end_of(positions[i].game);
        for (int square = 0; square < SQUARES; square++) {
            Board next = board;
            positions[i].after[square] = board_place(&next, square)
                                             ? meet(&next, with_move(*positions[i].game, square))
                                             : NONE;
        }
    }
    for (int left = 0; left <= VANISHING_MOVE_LIMIT; left++)
        for (int i = 0; i < position_count; i++) {
            int best = positions[i].lost || left > 0 ? -WON : 0;
            for (int square = 0; square < SQUARES && left > 0; square++)
                if (positions[i].after[square] != NONE)
                    best = greater(best,
                                   one_ply_earlier(scores[left - 1][positions[i].after[square]]));
            scores[left][i] = (int8_t)best;
        }
    return 0;
}

static int score_of(const Board *board) {
    return scores[board_moves_left(board)][*number_of(board) - 1];
}

static int score_of_move(const Board *board, int square) {
    Board next = after_move(*board, square);
    return one_ply_earlier(score_of(&next));
}

static Outlook outlook_of(int score) {
    return score > 0 ? WINS : score < 0 ? LOSES : DRAWS;
}

static Mark winner_of(const Board *board) {
    int score = score_of(board);
    return score == 0 ? NO_MARK : score > 0 ? board->turn : other_mark(board->turn);
}

// A game that goes to the limit, since neither side takes a win.
static Record long_game(void) {
    Record game = {.rules = VANISHING_RULES, .first = (Mark)random_below(&dice, 2)};
    Board board = end_of(&game);
    while (!board.over) {
        int square = random_move(&board, random_as_chance(&dice));
        if (board_winner_if(&board, square, board.turn) != NO_MARK)
            continue;
        game = with_move(game, square);
        board_place(&board, square);
    }
    return game;
}

// Every position that is not over, and then the last moves of long games.
static void for_all_games(void (*check)(const Record *game)) {
    enum { LONG_GAMES = 300, LAST_MOVES = 20 };
    for (int i = 0; i < position_count; i++)
        if (!positions[i].lost)
            check(positions[i].game);
    for (int i = 0; i < LONG_GAMES; i++)
        for (Record game = long_game(); game.count-- > VANISHING_MOVE_LIMIT - LAST_MOVES;)
            check(&game);
}

TEST(the_oldest_mark_goes_before_a_line_is_counted) {
    Board board = played(VANISHING_RULES, "a1 a2 b1 b2");
    assert_int_equal(vanishing_next(&board, MARK_X), NO_SQUARE);
    place_all(&board, "c3 a3");
    assert_int_equal(vanishing_next(&board, MARK_X), 0);
    assert_int_equal(vanishing_next(&board, MARK_O), 3);
    assert_false(board_can_place(&board, 0));
    place_all(&board, "c1");
    assert_true(!board.over && board.marks[0] == NO_MARK && board.open == 3);
    place_all(&board, "a1 c2");
    assert_int_equal(board.winner, MARK_X);

    board = parsed("xox/oxo/...", 3, false);
    assert_int_equal(vanishing_next(&board, MARK_X), NO_SQUARE);
}

TEST(a_game_is_a_tie_after_100_moves) {
    Record game = long_game();
    Board end = end_of(&game);
    assert_int_equal(game.count, 100);
    assert_true(end.over && end.winner == NO_MARK);
}

TEST(the_analysis_has_the_known_counts) {
    int counts[WINS + 1] = {0}, longest_win = 0;
    for (int i = 0; i < position_count; i++) {
        Board board = end_of(positions[i].game);
        Solution solution = solve(test_engine(0), &board);
        measure_plies(test_engine(0), &board, &solution);
        counts[value_of(&board, solution.winner, 0, true).outlook]++;
        if (solution.winner == board.turn)
            longest_win = greater(longest_win, solution.plies);
    }
    assert_int_equal(position_count, 73450);
    assert_int_equal(counts[WINS], 45709);
    assert_int_equal(counts[LOSES], 20156);
    assert_int_equal(counts[DRAWS], 7585);
    assert_int_equal(longest_win, 17);

    Board empty = played(VANISHING_RULES, "");
    Solution moves[MAX_SQUARES];
    assert_int_equal(solve_moves(test_engine(0), &empty, moves), SQUARES);
    for (int square = 0; square < SQUARES; square++) {
        bool edge = square % 2 == 1;
        assert_true(moves[square].known);
        assert_int_equal(moves[square].winner, edge ? MARK_X : NO_MARK);
        assert_int_equal(moves[square].plies, edge ? 13 : UNKNOWN_PLIES);
    }
}

static int losing_replies(const Board *board, int square) {
    Board next = after_move(*board, square);
    int count = 0;
    for (int reply = 0; reply < SQUARES; reply++)
        count += board_can_place(&next, reply) && score_of_move(&next, reply) < 0;
    return count;
}

static int wins_cut_short;

static void check_master(const Record *game) {
    Board board = end_of(game);
    int move = level_move(test_engine(0), &board, LEVEL_MASTER, &dice), score = score_of(&board);
    assert_int_equal(score_of_move(&board, move), score);
    for (int other = 0; other < SQUARES && score == 0; other++)
        if (board_can_place(&board, other) && score_of_move(&board, other) == 0)
            assert_true(losing_replies(&board, move) >= losing_replies(&board, other));
    wins_cut_short += score == 0 && scores[VANISHING_MOVE_LIMIT][*number_of(&board) - 1] != 0;
}

TEST(master_never_errs_and_sets_most_traps_even_without_time) {
    for_all_games(check_master);
    assert_true(wins_cut_short > 100);
}

// After these first moves Master, on either side, must wait for a slip.
TEST(easy_and_hard_can_be_beaten_from_a_draw) {
    enum { GAMES = 40 };
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level += LEVEL_HARD - LEVEL_EASY) {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Board board = played(VANISHING_RULES, game % 4 < 2 ? "b2" : "a1");
            Mark master = (Mark)(game % 2);
            while (!board.over)
                board = after_move(board,
                                   level_move(test_engine(NO_TIME_LIMIT), &board,
                                              board.turn == master ? LEVEL_MASTER : level, &dice));
            assert_int_not_equal(board.winner, other_mark(master));
            wins += board.winner == master;
        }
        assert_in_range(wins, GAMES / 2, GAMES);
    }
}

TEST(continuations_are_best_play_to_the_end) {
    int seen[NO_MARK + 1] = {0};
    for (int i = 0; i < 200; i++) {
        Record game = long_game();
        game.count = i % VANISHING_MOVE_LIMIT;
        Board board = end_of(&game);
        Continuation line;
        find_continuation(test_engine(0), &board, NO_SQUARE, &line);
        assert_true(line.proven);
        assert_int_equal(line.winner, winner_of(&board));
        for (int ply = 0; ply < line.count; ply++) {
            assert_int_equal(score_of_move(&board, line.moves[ply]), score_of(&board));
            board = after_move(board, line.moves[ply]);
        }
        assert_true(board.over && board.winner == line.winner);
        seen[line.winner]++;
    }
    assert_true(seen[MARK_X] > 10 && seen[MARK_O] > 10 && seen[NO_MARK] > 10);
}

// Whether every move leaves a square on which the opponent then completes this line.
static bool is_unblockable(const Board *board, const Reason *reason) {
    int freed = vanishing_next(board, board->turn), legal[MAX_SQUARES];
    int count = board_legal_moves(board, legal);
    for (int i = 0; i < count; i++) {
        Board end = after_move(*board, legal[i]);
        Run runs[DIRECTIONS];
        if (!board_place(&end, freed) || board_final_runs(&end, runs) == 0 ||
            runs[0].from != reason->lines[0].from || runs[0].to != reason->lines[0].to)
            return false;
    }
    return count > 0 && reason->line_count == 1 && reason->owner == other_mark(board->turn);
}

// Whether the line looks like a threat by the side that has just moved, but would not win.
static bool is_false_threat(const Board *board, const Reason *reason) {
    Run line = reason->lines[0];
    Mark owner = other_mark(board->turn);
    int marks = 0, gap = NO_SQUARE;
    for (int square = line.from, i = 0; i < 3; i++, square += (line.to - line.from) / 2) {
        marks += board->marks[square] == owner;
        gap = board->marks[square] == NO_MARK ? square : gap;
    }
    return reason->line_count == 1 && reason->owner == owner && marks == 2 && gap != NO_SQUARE &&
           run_holds(&line, vanishing_next(board, owner)) &&
           board_winner_if(board, gap, owner) == NO_MARK;
}

static bool shows_threats(const Board *board, const Reason *reason) {
    int threats = 0;
    for (int square = 0; square < SQUARES; square++)
        threats += reason->line_count > 0 && run_holds(reason->lines, square) &&
                   board_winner_if(board, square, reason->owner) == other_mark(board->turn);
    return threats == reason->line_count;
}

static int reasons_seen[REASON_KINDS];

static void check_hint(const Board *board, int square, Reason reason) {
    Board after = after_move(*board, square);
    int holding = 0;
    for (int other = 0; other < SQUARES; other++)
        holding += board_can_place(board, other) && score_of_move(board, other) >= 0;
    if (reason.kind == ONLY_DRAW) {
        assert_true(holding == 1 && score_of(board) == 0);
    } else if (reason.kind == BEST_TRY) {
        assert_int_equal(holding, 0);
        assert_true(shows_threats(board, &reason));
    } else if (reason.kind == CANNOT_BLOCK) {
        assert_true(is_unblockable(board, &reason));
    } else if (reason.kind == MAKES_UNBLOCKABLE) {
        assert_true(is_unblockable(&after, &reason) && run_holds(reason.lines, square));
    } else if (reason.kind == IGNORES_FALSE_THREAT) {
        assert_true(is_false_threat(board, &reason) && !run_holds(reason.lines, square));
    } else {
        assert_hint_is_true(board, square, reason);
    }
    reasons_seen[reason.kind]++;
}

static void check_mistake(const Board *board, int square, int better, Reason reason) {
    Board after = after_move(*board, square), instead = after_move(*board, better);
    if (reason.kind == MISSES_UNBLOCKABLE) {
        assert_true(is_unblockable(&instead, &reason));
    } else if (reason.kind == ALLOWS_UNBLOCKABLE) {
        bool can = false;
        for (int reply = 0; reply < SQUARES; reply++) {
            Board next = after;
            can |= board_place(&next, reply) && is_unblockable(&next, &reason);
        }
        assert_true(can);
    } else if (reason.kind == BLOCKS_FALSE_THREAT) {
        assert_true(is_false_threat(board, &reason) && run_holds(reason.lines, square));
    } else {
        assert_mistake_is_true(board, square, better, reason);
    }
    reasons_seen[reason.kind]++;
}

static void check_coach(const Record *game) {
    static Verdicts verdicts;
    Board board = end_of(game);
    Advice advice;
    advise(test_engine(0), &board, 0, &advice);
    assert_true(advice.complete);
    assert_int_equal(score_of_move(&board, advice.best), score_of(&board));
    check_hint(&board, advice.best, reason_for(&board, &advice));
    for (int square = 0; square < SQUARES; square++) {
        Value value = advice.values[square];
        if (!board_can_place(&board, square)) {
            assert_int_equal(value.outlook, UNRATED);
            continue;
        }
        int score = score_of_move(&board, square);
        assert_true(value.proven);
        assert_int_equal(value.outlook, outlook_of(score));
        assert_int_equal(value.plies, score == 0 ? 0 : WON - abs(score));
        verdicts.record = with_move(*game, square);
        verdicts.of[game->count] = (MoveVerdict){value, advice.values[advice.best], advice.best};
        check_mistake(&board, square, advice.best, verdict_reason(&verdicts, game->count));
    }
}

TEST(every_value_and_reason_is_true_even_without_time) {
    for_all_games(check_coach);
    const ReasonKind kinds[] = {COMPLETES_LINE,     BLOCKS_LINE,          ONLY_DRAW,
                                BEST_TRY,           CANNOT_BLOCK,         MAKES_THREAT,
                                MAKES_UNBLOCKABLE,  IGNORES_FALSE_THREAT, MISSES_LINE,
                                LEAVES_LINE,        MISSES_UNBLOCKABLE,   ALLOWS_UNBLOCKABLE,
                                BLOCKS_FALSE_THREAT};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (reasons_seen[kinds[i]] == 0)
            fail_msg("reason %d was never given", kinds[i]);
}

static Engine least_engine(void) {
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    Engine engine;
    engine_init(&engine, memset(memory, 0xa5, sizeof memory), sizeof memory);
    return engine;
}

TEST(a_review_of_100_moves_is_exact_and_keeps_the_analysis) {
    Engine engine = least_engine();
    Record game = long_game();
    Verdicts verdicts;
    for (verdicts_begin(&verdicts, &game, 0); verdicts.unjudged > 0;) {
        Job job = job_for_verdicts(&verdicts);
        Answer answer;
        job.time_ms = 0;
        job_run(&job, &engine, (Clock){0}, &answer);
        verdicts_accept(&verdicts, &answer.advice);
        assert_ptr_equal(engine.transpositions.borrower, &VANISHING);
    }
    assert_true(verdicts_are_proven(&verdicts));
    for (int index = 0; index < game.count; index++) {
        Board board;
        record_board(&game, index, &board);
        assert_int_equal(verdicts_is_mistake(&verdicts, index),
                         outlook_of(score_of_move(&board, game.moves[index])) !=
                             outlook_of(score_of(&board)));
    }
}

TEST(the_analysis_and_other_searches_share_the_least_memory) {
    Engine engine = least_engine();
    Board vanishing = played(VANISHING_RULES, ""), drawn = parsed("..../..../..../....", 4, true);
    for (int round = 0; round < 2; round++) {
        Solution solution = solve(&engine, &vanishing);
        assert_true(solution.winner == MARK_X && solution.plies == 13);
        solution = solve(&engine, &drawn);
        assert_true(solution.known && solution.winner == NO_MARK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_mark_goes_before_a_line_is_counted),
        cmocka_unit_test(a_game_is_a_tie_after_100_moves),
        cmocka_unit_test(the_analysis_has_the_known_counts),
        cmocka_unit_test(master_never_errs_and_sets_most_traps_even_without_time),
        cmocka_unit_test(easy_and_hard_can_be_beaten_from_a_draw),
        cmocka_unit_test(continuations_are_best_play_to_the_end),
        cmocka_unit_test(every_value_and_reason_is_true_even_without_time),
        cmocka_unit_test(a_review_of_100_moves_is_exact_and_keeps_the_analysis),
        cmocka_unit_test(the_analysis_and_other_searches_share_the_least_memory),
    };
    return cmocka_run_group_tests(tests, enumerate, NULL);
}
