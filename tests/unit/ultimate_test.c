// Ultimate's rules, and its search against a minimax that knows only those rules.
#include "coach/verdicts.h"
#include "rules/variant.h"
#include "search/methods.h"
#include "search/solver.h"
#include "search/ultimate/position.h"
#include "support/check.h"
#include "support/minimax.h"

static Random dice = {13};

static Record random_game(void) {
    Record game = {.rules = ULTIMATE_RULES, .first = (Mark)random_below(&dice, 2)};
    Board board;
    for (board_init(&board, &game.rules, game.first); !board.over; game.count++) {
        game.moves[game.count] = (uint8_t)random_move(&board, random_as_chance(&dice));
        assert_true(board_place(&board, game.moves[game.count]));
    }
    return game;
}

// The first position of a random game that can last no more than so many moves.
static Board random_ending(int moves_left) {
    for (;;) {
        Record game = random_game();
        for (int count = 0; count < game.count; count++) {
            Board board;
            record_board(&game, count, &board);
            if (board_moves_left(&board) <= moves_left)
                return board;
        }
    }
}

// An engine with the least memory, which it finds full of rubbish.
static Engine *small_engine(int work_ms) {
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    static Engine engine;
    memset(memory, random_below(&dice, 256), sizeof memory);
    engine_init(&engine, memory, sizeof memory);
    engine.budget = budget_of_work(work_ms, (Clock){0}, NO_TIME_LIMIT);
    return &engine;
}

enum { AMPLE_MS = 100000 };

static int sequences(const Board *board, int length) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal), total = 0;
    for (int i = 0; i < count && length > 1; i++) {
        Board next = *board;
        board_place(&next, legal[i]);
        total += sequences(&next, length - 1);
    }
    return length > 1 ? total : count;
}

TEST(move_sequences_match_the_known_counts) {
    const int counts[] = {81, 720, 6336, 55080, 473256};
    Board board = played(ULTIMATE_RULES, "");
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_int_equal(sequences(&board, i + 1), counts[i]);
}

TEST(a_move_sends_the_opponent_and_a_closed_board_frees_them) {
    Board board = played(ULTIMATE_RULES, "e5 e4");
    for (int small = 0; small < SMALL_BOARDS; small++)
        assert_int_equal(ultimate_may_play_in(&board, small), small == 1);

    board = played(ULTIMATE_RULES, "d4 b2 e4 e2 f4");
    assert_int_equal(ultimate_owner(&board, 4), MARK_X);
    assert_int_equal(board_moves_left(&board), 70);
    place_all(&board, "h2");
    for (int small = 0; small < SMALL_BOARDS; small++) {
        assert_int_equal(ultimate_is_closed(&board, small), small == 4);
        assert_int_equal(ultimate_may_play_in(&board, small), small != 4);
    }
    assert_false(board_place(&board, ultimate_centre(4)));
}

static void assert_run_is_won(const Board *board, Run run) {
    int stride = 3 * (step_x(run.direction) + 9 * step_y(run.direction));
    assert_true(run.length == 3 && run.to == run.from + 2 * stride);
    for (int i = 0; i < run.length; i++) {
        int square = run.from + i * stride, small = ultimate_board_of(square);
        assert_int_equal(square, ultimate_centre(small));
        assert_int_equal(ultimate_owner(board, small), board->winner);
    }
}

TEST(a_game_ends_with_a_line_of_boards_or_with_all_closed) {
    int ties = 0;
    for (int i = 0; i < 100; i++) {
        Record game = random_game();
        Board board;
        record_board(&game, game.count, &board);
        Run runs[DIRECTIONS];
        int count = board_final_runs(&board, runs);
        assert_int_equal(count == 0, board.winner == NO_MARK);
        for (int run = 0; run < count; run++)
            assert_run_is_won(&board, runs[run]);
        for (int small = 0; small < SMALL_BOARDS; small++) {
            assert_false(ultimate_may_play_in(&board, small));
            assert_true(count > 0 || ultimate_is_closed(&board, small));
        }
        ties += count == 0;
    }
    assert_in_range(ties, 10, 40);
}

TEST(bitboards_follow_the_rules) {
    SetTables sets;
    set_tables_init(&sets);
    for (int i = 0; i < 100; i++) {
        Record game = random_game();
        Board board;
        Bitboards played, read;
        record_board(&game, 0, &board);
        bitboards_init(&sets, &board, &read);
        for (int count = 0; count < game.count - 1; count++) {
            bitboards_play(&sets, &read, move_of_square(game.moves[count]), &played);
            board_place(&board, game.moves[count]);
            bitboards_init(&sets, &board, &read);
            assert_memory_equal(&played, &read, offsetof(Bitboards, turn) + sizeof read.turn);
            assert_int_equal(wins_at_once(&sets, &read),
                             board_winner_if(&board, most_promising(&board), board.turn) !=
                                 NO_MARK);
        }
    }
}

// The shared minimax remembers nothing in a variant with state, so it needs no beginning.
enum { MINIMAX_MOVES = 10 };

static void assert_claims(Engine *engine, const Board *board, Truth truth) {
    for (int i = 0; i < 2 * (MINIMAX_MOVES + 1); i++) {
        Claim claim = {(Mark)(i % 2), random_below(&dice, MINIMAX_MOVES + 1)};
        bool holds = truth.winner == claim.winner && truth.plies <= claim.plies;
        int move;
        assert_int_equal(prove(engine, board, claim, &move), holds ? PROVED : DISPROVED);
        assert_int_equal(move != NO_SQUARE, holds == (claim.winner == board->turn));
        if (move != NO_SQUARE)
            assert_int_equal(prove_after(engine, board, move, claim), holds ? PROVED : DISPROVED);
    }
}

TEST(endings_match_minimax_in_result_and_length) {
    int results[3] = {0}, longest = 0;
    for (int i = 0; i < 120; i++) {
        Board board = random_ending(MINIMAX_MOVES - i % 3);
        Truth truth = minimax(&board);
        results[truth.winner == NO_MARK ? 0 : 1 + (truth.winner == board.turn)]++;
        longest = greater(longest, truth.plies);
        Engine *engine = small_engine(AMPLE_MS);
        Solution solution = solve(engine, &board);
        measure_plies(engine, &board, &solution);
        assert_true(solution.known);
        assert_int_equal(solution.winner, truth.winner);
        assert_int_equal(solution.plies, truth.winner == NO_MARK ? UNKNOWN_PLIES : truth.plies);
        assert_move_gives(&board, solution.move, truth);
        assert_move_gives(&board, level_move(engine, &board, LEVEL_MASTER, &dice), truth);
        assert_claims(engine, &board, truth);
    }
    assert_true(results[0] >= 10 && results[1] >= 10 && results[2] >= 10 && longest >= 7);
}

TEST(longer_endings_match_the_plain_search) {
    Variant plain = ULTIMATE;
    for (int i = 0; i < 30; i++) {
        Board board = random_ending(18);
        Solution solutions[2];
        for (int method = 0; method < 2; method++, board.rules.variant = &plain) {
            Engine *engine = small_engine(AMPLE_MS);
            solutions[method] = solve(engine, &board);
            measure_plies(engine, &board, &solutions[method]);
            assert_true(solutions[method].known);
        }
        assert_int_equal(solutions[0].winner, solutions[1].winner);
        assert_int_equal(solutions[0].plies, solutions[1].plies);
    }
}

TEST(hints_and_move_values_match_minimax) {
    for (int i = 0; i < 40; i++) {
        Board board = random_ending(MINIMAX_MOVES - 1);
        Advice advice;
        advise(small_engine(AMPLE_MS), &board, 0, &advice);
        assert_move_gives(&board, advice.best, minimax(&board));
        assert_true(advice.values[advice.best].proven);
        Solution moves[MAX_SQUARES];
        int count = solve_moves(small_engine(AMPLE_MS), &board, moves);
        assert_int_equal(count, sequences(&board, 1));
        for (const Solution *move = moves; move < moves + count; move++)
            assert_move_gives(&board, move->move, (Truth){move->winner, greater(move->plies, 0)});
    }
}

TEST(a_review_blames_the_late_moves_that_minimax_blames) {
    int mistakes = 0;
    for (int i = 0; i < 40; i++) {
        Record game = random_game();
        Verdicts verdicts;
        for (verdicts_begin(&verdicts, &game, 0);;) {
            Inquiry inquiry = verdicts_next_inquiry(&verdicts);
            if (board_moves_left(&inquiry.board) >= MINIMAX_MOVES)
                break;
            Advice advice;
            advise(small_engine(AMPLE_MS), &inquiry.board, 0, &advice);
            verdicts_accept(&verdicts, &advice);
        }
        for (int index = verdicts.unjudged; index < game.count; index++) {
            Board board;
            record_board(&game, index, &board);
            // A winning move is judged without an inquiry, however early it comes.
            if (board_moves_left(&board) >= MINIMAX_MOVES)
                continue;
            bool mistake = minimax_move(&board, game.moves[index]).winner != minimax(&board).winner;
            assert_int_equal(verdicts_is_mistake(&verdicts, index), mistake);
            mistakes += mistake;
        }
    }
    assert_true(mistakes >= 10);
}

static Estimate estimate(Engine *engine, const Board *board) {
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    return estimate_move(engine, board, &choices);
}

TEST(a_win_that_an_estimate_sees_can_be_proved) {
    int seen = 0;
    for (int i = 0; i < 60; i++) {
        Board board = random_ending(30);
        Estimate found = estimate(small_engine(2), &board);
        if (found.winner == NO_MARK)
            continue;
        seen++;
        assert_int_equal(prove_after(small_engine(AMPLE_MS), &board, found.move,
                                     (Claim){found.winner, found.plies}),
                         PROVED);
    }
    assert_true(seen >= 15);
}

TEST(the_same_work_gives_the_same_answer_and_is_not_overrun) {
    enum { WORK_MS = 3, MOST_WORK = (WORK_MS + 1) * MS_OF_WORK };
    for (int moves_left = MOST_MOVES; moves_left > 20; moves_left -= 6) {
        Board board = random_ending(moves_left);
        int moves[2];
        uint64_t nodes[2];
        for (int run = 0; run < 2; run++) {
            Engine *engine = small_engine(WORK_MS);
            moves[run] = level_move(engine, &board, LEVEL_MASTER, &(Random){1});
            nodes[run] = engine->budget.nodes;
            assert_true(engine->budget.work < MOST_WORK);
        }
        assert_int_equal(moves[0], moves[1]);
        assert_int_equal(nodes[0], nodes[1]);
    }
}

TEST(hints_are_legal_throughout_a_game_without_time) {
    for (Board board = played(ULTIMATE_RULES, ""); !board.over;) {
        Advice advice;
        advise(small_engine(0), &board, 0, &advice);
        assert_true(board_place(&board, advice.best));
    }
}

TEST(each_level_takes_65_percent_from_the_one_below) {
    for (int named = 1; named < NAMED_LEVELS; named++) {
        int games = NAMED_LEVEL[named] == LEVEL_MASTER ? 16 : 30, half_points = 0;
        for (int game = 0; game < games; game++) {
            Board board;
            board_init(&board, &ULTIMATE_RULES, (Mark)(game % 2));
            while (!board.over) {
                Level mover = NAMED_LEVEL[named - (board.turn == MARK_O)];
                assert_true(board_place(&board, level_move(test_engine(30), &board, mover, &dice)));
            }
            half_points += board.winner == MARK_X ? 2 : board.winner == NO_MARK;
        }
        assert_in_range(50 * half_points / games, 65, 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_sequences_match_the_known_counts),
        cmocka_unit_test(a_move_sends_the_opponent_and_a_closed_board_frees_them),
        cmocka_unit_test(a_game_ends_with_a_line_of_boards_or_with_all_closed),
        cmocka_unit_test(bitboards_follow_the_rules),
        cmocka_unit_test(endings_match_minimax_in_result_and_length),
        cmocka_unit_test(longer_endings_match_the_plain_search),
        cmocka_unit_test(hints_and_move_values_match_minimax),
        cmocka_unit_test(a_review_blames_the_late_moves_that_minimax_blames),
        cmocka_unit_test(a_win_that_an_estimate_sees_can_be_proved),
        cmocka_unit_test(the_same_work_gives_the_same_answer_and_is_not_overrun),
        cmocka_unit_test(hints_are_legal_throughout_a_game_without_time),
        cmocka_unit_test(each_level_takes_65_percent_from_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
