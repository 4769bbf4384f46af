// Rules that exist only in this file, to show that a variant needs nothing but its table.
#include "coach/reason.h"
#include "coach/verdicts.h"
#include "rules/variant.h"
#include "search/levels.h"
#include "search/methods.h"
#include "search/solver.h"
#include "support/check.h"
#include "support/minimax.h"
#include "support/reasons.h"

// Gravity: a mark must rest on the bottom row or on another mark.
static bool is_supported(const Board *board, int square) {
    int below = square + board->rules.width;
    return below >= rules_squares(&board->rules) || board->marks[below] != NO_MARK;
}

// Ebb: every third move washes away the one before it, and the game is a tie after nine moves. So
// squares reopen, and the same marks can stand on the board with different futures.
enum { EBB_MOVES = 9, MOVES_MADE = 0, PREVIOUS_SQUARE = 1 };

static void place_and_wash(Board *board, int square) {
    LINE_GAME.place(board, square);
    if (++board->state[MOVES_MADE] % 3 == 0) {
        board->marks[board->state[PREVIOUS_SQUARE]] = NO_MARK;
        board->open++;
    }
    board->state[PREVIOUS_SQUARE] = (uint8_t)square;
}

static int ebb_moves_left(const Board *board) {
    return EBB_MOVES - board->state[MOVES_MADE];
}

static Variant gravity, ebb;

static int define_variants(void **state) {
    (void)state;
    gravity = ebb = LINE_GAME;
    gravity.name = "gravity";
    gravity.allows = is_supported;
    ebb.name = "ebb";
    ebb.place = place_and_wash;
    ebb.moves_left = ebb_moves_left;
    return 0;
}

static Random dice = {5};

// Small enough for minimax, once `opening` moves have been made.
static const struct {
    Rules rules;
    int opening;
} SMALL[] = {
    {{3, 3, 3, false, &gravity}, 0}, {{4, 3, 3, false, &gravity}, 0},
    {{4, 3, 3, true, &gravity}, 0},  {{4, 4, 4, false, &gravity}, 4},
    {{5, 3, 3, false, &gravity}, 3}, {{3, 3, 3, false, &ebb}, 4},
    {{3, 3, 3, true, &ebb}, 4},
};

// Calls `check` for seeded random games on each small board, with minimax ready from `opening` on.
static void for_small_games(int games, void (*check)(const Record *game, int opening)) {
    for (int i = 0; i < COUNT_OF(SMALL) * games; i++) {
        Record game = {.rules = SMALL[i / games].rules, .first = (Mark)(i % 2)};
        int opening = SMALL[i / games].opening;
        Board board;
        for (board_init(&board, &game.rules, game.first); !board.over; game.count++) {
            if (game.count == opening)
                minimax_begin(&board);
            game.moves[game.count] = (uint8_t)random_move(&board, random_as_chance(&dice));
            assert_true(board_place(&board, game.moves[game.count]));
        }
        check(&game, opening);
    }
}

TEST(the_board_follows_the_variant) {
    Board board = played((Rules){3, 3, 3, false, &gravity}, "b3");
    int legal[MAX_SQUARES];
    assert_int_equal(board_legal_moves(&board, legal), 3);
    assert_memory_equal(legal, ((int[]){4, 6, 8}), 3 * sizeof(int));
    assert_false(board_place(&board, 0));

    board = played((Rules){3, 3, 3, false, &ebb}, "a1 b2 c3");
    assert_true(board_can_place(&board, 4));
    place_all(&board, "b2 a2 b1 c1 a2 a3");
    assert_true(board.over && board.winner == NO_MARK && board.open == 3);
    assert_int_equal(board_legal_moves(&board, legal), 0);
}

TEST(rules_and_hashes_tell_variants_apart) {
    Rules named = {3, 3, 3, false, &LINE_GAME}, falling = {3, 3, 3, false, &gravity};
    assert_true(rules_equal(&named, &STANDARD_RULES));
    assert_false(rules_equal(&named, &falling));
    Board usual = played(STANDARD_RULES, "b3"), same = played(named, "b3"),
          other = played(falling, "b3");
    assert_int_equal(board_hash(&usual), board_hash(&same));
    assert_int_not_equal(board_hash(&usual), board_hash(&other));
    same.state[VARIANT_STATE_BYTES - 1] = 1;
    assert_int_not_equal(board_hash(&usual), board_hash(&same));
}

static int results_seen[3];

static void check_solutions(const Record *game, int opening) {
    for (int count = opening; count < game->count; count++) {
        Board board;
        record_board(game, count, &board);
        Engine *engine = test_engine(NO_TIME_LIMIT);
        Truth truth = minimax(&board);
        results_seen[truth_outlook(&board, truth) - LOSES]++;
        Solution solution = solve(engine, &board);
        assert_true(solution.known);
        assert_int_equal(solution.winner, truth.winner);
        assert_int_equal(minimax_move(&board, solution.move).winner, truth.winner);
        measure_plies(engine, &board, &solution);
        assert_int_equal(solution.plies, truth.winner == NO_MARK ? UNKNOWN_PLIES : truth.plies);
        assert_move_gives(&board, solution.move, minimax(&board));
        assert_move_gives(&board, level_move(engine, &board, LEVEL_MASTER, &dice), minimax(&board));
    }
}

TEST(solutions_and_master_match_minimax) {
    for_small_games(12, check_solutions);
    for (int result = 0; result < 3; result++)
        assert_true(results_seen[result] > 30);
}

static int reasons_seen[REASON_KINDS];

static void check_hints(const Record *game, int opening) {
    for (int count = opening; count < game->count; count++) {
        Board board;
        Advice advice;
        record_board(game, count, &board);
        advise(test_engine(NO_TIME_LIMIT), &board, 0, &advice);
        assert_true(advice.complete);
        assert_move_gives(&board, advice.best, minimax(&board));
        for (int square = 0; square < rules_squares(&board.rules); square++) {
            Value value = advice.values[square];
            if (!board_can_place(&board, square)) {
                assert_int_equal(value.outlook, UNRATED);
                continue;
            }
            Truth truth = minimax_move(&board, square);
            assert_true(value.proven);
            assert_int_equal(value.outlook, truth_outlook(&board, truth));
            assert_int_equal(value.plies, truth.plies);
        }
        Reason reason = reason_for(&board, &advice);
        assert_hint_is_true(&board, advice.best, reason);
        reasons_seen[reason.kind]++;
    }
}

TEST(hints_match_minimax_and_their_reasons_are_true) {
    for_small_games(30, check_hints);
    for (ReasonKind kind = COMPLETES_LINE; kind <= AVOIDS_LINE; kind++)
        if (reasons_seen[kind] == 0)
            fail_msg("reason %d was never given", kind);
}

// X holds a2 and c2. In the line game b2 would win, but here nothing supports it yet.
TEST(a_square_that_cannot_be_played_is_no_threat) {
    Board board = played((Rules){4, 3, 3, false, &gravity}, "a3 c3 a2 a1 c2");
    Advice advice;
    advise(test_engine(NO_TIME_LIMIT), &board, 0, &advice);
    assert_int_not_equal(reason_for(&board, &advice).kind, BLOCKS_LINE);
    Value supporting = advice.values[square_named(&board.rules, "b3")];
    assert_true(supporting.outlook == LOSES && supporting.plies == 2);
}

static int mistakes_seen;

static void check_review(const Record *game, int opening) {
    Verdicts verdicts;
    for (verdicts_begin(&verdicts, game, 0); verdicts.unjudged > opening;) {
        Inquiry inquiry = verdicts_next_inquiry(&verdicts);
        Advice advice;
        advise(test_engine(NO_TIME_LIMIT), &inquiry.board, 0, &advice);
        verdicts_accept(&verdicts, &advice);
    }
    assert_true(verdicts_are_proven(&verdicts));
    for (int index = opening; index < game->count; index++) {
        Board board;
        record_board(game, index, &board);
        Truth played = minimax_move(&board, game->moves[index]);
        bool mistake = played.winner != minimax(&board).winner;
        assert_int_equal(verdicts.of[index].played.outlook, truth_outlook(&board, played));
        assert_int_equal(verdicts_is_mistake(&verdicts, index), mistake);
        if (mistake)
            assert_move_gives(&board, verdicts.of[index].square, minimax(&board));
        assert_mistake_is_true(&board, game->moves[index], verdicts.of[index].square,
                               verdict_reason(&verdicts, index));
        mistakes_seen += mistake;
    }
}

TEST(reviews_blame_the_moves_that_minimax_blames) {
    for_small_games(12, check_review);
    assert_true(mistakes_seen > 50);
}

TEST(every_level_and_hint_is_legal_on_any_board_and_without_time) {
    const Rules boards[] = {{3, 3, 3, false, &gravity}, {7, 6, 4, false, &gravity},
                            {7, 6, 4, true, &gravity},  {15, 15, 5, false, &gravity},
                            {3, 3, 3, false, &ebb},     {9, 9, 3, false, &ebb}};
    for (int i = 0; i < COUNT_OF(boards) * 4; i++)
        for (Board board = played(boards[i / 4], ""); !board.over;) {
            int ticks = random_below(&dice, 3);
            Advice advice;
            advise(test_engine(ticks), &board, 0, &advice);
            assert_true(board_can_place(&board, advice.best));
            assert_true(board_place(
                &board, level_move(test_engine(ticks), &board, any_quick_level(&dice), &dice)));
        }
}

static Estimate estimate_after(const char *moves) {
    Board board = played((Rules){7, 6, 4, false, &gravity}, moves);
    Ranking choices;
    rank_squares(&board, NULL, 0, &choices);
    return estimate_move(test_engine(100), &board, &choices);
}

TEST(an_estimate_sees_short_wins_and_losses) {
    Estimate winning = estimate_after("c6 c5 d6 d5"), lost = estimate_after("c6 c5 d6 d5 e6");
    assert_true(winning.winner == MARK_X && winning.plies == 3);
    assert_true(lost.winner == MARK_X && lost.plies == 2);
    // Only b6 and e6 stop an open three.
    Estimate holding = estimate_after("c6 c5 d6");
    assert_int_equal(holding.winner, NO_MARK);
    assert_true(holding.move == 36 || holding.move == 39);
}

TEST(each_level_beats_the_one_below_on_a_board_too_large_to_solve) {
    enum { GAMES = 10 };
    for (int named = 1; named < NAMED_LEVELS; named++) {
        int half_points = 0;
        for (int game = 0; game < GAMES; game++) {
            Board board;
            board_init(&board, &(Rules){7, 6, 4, false, &gravity}, (Mark)(game % 2));
            while (!board.over)
                assert_true(board_place(
                    &board, level_move(test_engine(60), &board,
                                       NAMED_LEVEL[named - (board.turn == MARK_O)], &dice)));
            half_points += board.winner == MARK_X ? 2 : board.winner == NO_MARK;
        }
        assert_in_range(half_points, GAMES + 1, 2 * GAMES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_follows_the_variant),
        cmocka_unit_test(rules_and_hashes_tell_variants_apart),
        cmocka_unit_test(solutions_and_master_match_minimax),
        cmocka_unit_test(hints_match_minimax_and_their_reasons_are_true),
        cmocka_unit_test(a_square_that_cannot_be_played_is_no_threat),
        cmocka_unit_test(reviews_blame_the_moves_that_minimax_blames),
        cmocka_unit_test(every_level_and_hint_is_legal_on_any_board_and_without_time),
        cmocka_unit_test(an_estimate_sees_short_wins_and_losses),
        cmocka_unit_test(each_level_beats_the_one_below_on_a_board_too_large_to_solve),
    };
    return cmocka_run_group_tests(tests, define_variants, NULL);
}
