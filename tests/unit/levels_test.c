#include "rules/lines.h"
#include "search/line/lookahead.h"
#include "search/line/threat_map.h"
#include "search/methods.h"
#include "support/check.h"
#include "support/minimax.h"

static Random dice = {1};

static int move_of(Level level, const Board *board) {
    return level_move(test_engine(board->open > 25 ? 30 : NO_TIME_LIMIT), board, level, &dice);
}

// Master's chance to win against uniformly random moves. Fails if it can lose.
static double masters_chance(const Board *board, Mark master) {
    if (board->over) {
        assert_int_not_equal(board->winner, other_mark(master));
        return board->winner == master;
    }
    Board next = *board;
    if (board->turn == master) {
        assert_true(board_place(&next, move_of(LEVEL_MASTER, board)));
        return masters_chance(&next, master);
    }
    double total = 0;
    for (int square = 0; square < 9; square++, next = *board)
        if (board_place(&next, square))
            total += masters_chance(&next, master);
    return total / board->open;
}

TEST(master_reaches_the_limit_against_random_play) {
    Board board = parsed(".../.../...", 3, false);
    for (int round = 0; round < 3; round++) {
        assert_int_equal((int)(masters_chance(&board, MARK_X) * 192e6 + 0.5), 191000000);
        assert_int_equal((int)(masters_chance(&board, MARK_O) * 945e6 + 0.5), 866000000);
    }
}

static void check_master_in(const Board *board) {
    assert_move_gives(board, move_of(LEVEL_MASTER, board), minimax(board));
}

static void check_master_everywhere(const Board *board, bool seen[]) {
    int code = code_of_nine(board);
    if (board->over || seen[code])
        return;
    seen[code] = true;
    check_master_in(board);
    for (int square = 0; square < 9; square++) {
        Board next = *board;
        if (board_place(&next, square))
            check_master_everywhere(&next, seen);
    }
}

TEST(master_hurries_delays_and_never_errs_in_any_3x3_position) {
    for (int misere = 0; misere < 2; misere++) {
        Board board = parsed(".../.../...", 3, misere);
        minimax_begin(&board);
        check_master_everywhere(&board, (bool[BOARDS_OF_NINE]){0});
    }
}

TEST(master_is_exact_beyond_the_weighed_positions) {
    static const char *const positions[] = {"x.../.o../..../...x", "xo../.x../..o./....",
                                            "x..o/..../.xo./...."};
    for (int i = 0; i < COUNT_OF(positions) * 2; i++) {
        Board board = parsed(positions[i / 2], 3, i % 2);
        while (board.open > 11)
            board_place(&board, move_of(LEVEL_HARD, &board));
        minimax_begin(&board);
        for (; !board.over; board_place(&board, move_of(LEVEL_EASY, &board)))
            check_master_in(&board);
    }
}

TEST(master_varies_among_equal_moves) {
    Board board = parsed(".../.x./...", 3, false);
    int chosen = 0;
    for (int round = 0; round < 40; round++)
        chosen |= 1 << move_of(LEVEL_MASTER, &board);
    assert_int_equal(chosen, 1 << 0 | 1 << 2 | 1 << 6 | 1 << 8);
}

TEST(master_opens_a_large_board_away_from_the_edge) {
    Board board;
    board_init(&board, &(Rules){15, 15, 5, false}, MARK_X);
    for (uint64_t seed = 0; seed < 8; seed++) {
        int move = level_move(test_engine(100), &board, LEVEL_MASTER, &(Random){scramble(seed)});
        assert_in_range(move % 15, 3, 11);
        assert_in_range(move / 15, 3, 11);
    }
}

TEST(easy_takes_its_wins_and_usually_blocks) {
    Board winning = parsed("xx./oo./...", 3, false), threatened = parsed("xx./.o./...", 3, false);
    int blocks = 0;
    for (int round = 0; round < 200; round++) {
        assert_int_equal(move_of(LEVEL_EASY, &winning), 2);
        blocks += move_of(LEVEL_EASY, &threatened) == 2;
    }
    assert_in_range(blocks, 140, 180);
}

TEST(hard_sees_forks_but_not_everything) {
    Board trap = parsed("x../.o./..x", 3, false), corner = parsed("x../.../...", 3, false);
    int centres = 0;
    for (int round = 0; round < 100; round++) {
        assert_int_equal(move_of(LEVEL_HARD, &trap) % 2, 1);
        centres += move_of(LEVEL_HARD, &corner) == 4;
    }
    assert_in_range(centres, 30, 90);
}

TEST(hard_beats_a_player_who_looks_one_move_ahead_even_from_second_place) {
    enum { GAMES = 12 };
    int half_points = 0;
    for (int game = 0; game < GAMES; game++) {
        Board board;
        board_init(&board, &(Rules){15, 15, 5, false}, MARK_X);
        while (!board.over) {
            Ranking ranking;
            rank_squares(&board, &dice, 0, &ranking);
            board_place(&board,
                        board.turn == MARK_X ? ranking.squares[0] : move_of(LEVEL_HARD, &board));
        }
        half_points += board.winner == MARK_O ? 2 : board.winner == NO_MARK;
    }
    assert_in_range(half_points * 50 / GAMES, 75, 100);
}

TEST(the_lookahead_repeats_itself_in_the_least_memory_and_keeps_to_its_choices) {
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    Engine engine;
    engine_init(&engine, memory, sizeof memory);
    Board board = played((Rules){15, 15, 5, false}, "h8 i9 d6 i5 h7");
    Ranking choices;
    rank_squares(&board, NULL, 0, &choices);
    int moves[3], worths[3];
    for (int round = 0; round < 3; round++) {
        if (round == 2)
            ranking_drop(&choices, moves[0]);
        memset(memory, round, sizeof memory);
        engine.budget = budget_of_work(20, (Clock){0}, NO_TIME_LIMIT);
        Estimate estimate = look_ahead(&engine, &board, &choices);
        moves[round] = estimate.move;
        worths[round] = estimate.worth;
    }
    assert_int_equal(moves[1], moves[0]);
    assert_int_equal(worths[1], worths[0]);
    assert_int_not_equal(moves[2], moves[0]);
}

TEST(every_level_plays_legally_on_odd_boards_and_without_time) {
    static const Rules boards[] = {{15, 3, 3, 0},   {3, 15, 15, 0}, {7, 12, 6, 0},
                                   {15, 15, 15, 0}, {9, 9, 4, 1},   {15, 15, 4, 0}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Board board;
        board_init(&board, &boards[i], MARK_X);
        while (!board.over)
            assert_true(board_place(&board, level_move(test_engine(board.open % 3), &board,
                                                       any_quick_level(&dice), &dice)));
    }
}

TEST(the_threat_map_agrees_with_a_fresh_one_and_with_the_rules) {
    static ThreatMap moving, fresh;
    for (int line = 3; line <= 7; line++) {
        Board board;
        board_init(&board, &(Rules){11, 8, line, false}, MARK_X);
        threat_map_init(&moving, &board);
        for (int move; board_place(&board, move = random_move(&board, random_as_chance(&dice))) &&
                       !board.over;) {
            Undo undo;
            threat_map_play(&moving, move, &undo);
            threat_map_undo(&moving, &undo);
            threat_map_play(&moving, move, &undo);
            threat_map_init(&fresh, &board);
            assert_memory_equal(moving.squares, fresh.squares, sizeof fresh.squares);
            assert_memory_equal(moving.totals.threats, fresh.totals.threats,
                                sizeof fresh.totals.threats);
            assert_memory_equal(moving.totals.fours, fresh.totals.fours, sizeof fresh.totals.fours);
            assert_int_equal(threat_map_worth(&moving), threat_map_worth(&fresh));
            for (int square = 0; square < 88; square++)
                assert_int_equal(threat_at(&moving, square, MARK_O) == COMPLETE,
                                 board.marks[square] == NO_MARK &&
                                     board_completes_line(&board, square, MARK_O));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(master_reaches_the_limit_against_random_play),
        cmocka_unit_test(master_hurries_delays_and_never_errs_in_any_3x3_position),
        cmocka_unit_test(master_is_exact_beyond_the_weighed_positions),
        cmocka_unit_test(master_varies_among_equal_moves),
        cmocka_unit_test(master_opens_a_large_board_away_from_the_edge),
        cmocka_unit_test(easy_takes_its_wins_and_usually_blocks),
        cmocka_unit_test(hard_sees_forks_but_not_everything),
        cmocka_unit_test(hard_beats_a_player_who_looks_one_move_ahead_even_from_second_place),
        cmocka_unit_test(the_lookahead_repeats_itself_in_the_least_memory_and_keeps_to_its_choices),
        cmocka_unit_test(every_level_plays_legally_on_odd_boards_and_without_time),
        cmocka_unit_test(the_threat_map_agrees_with_a_fresh_one_and_with_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
