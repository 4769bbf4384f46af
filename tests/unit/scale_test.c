#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "scripted.h"
#include "search/methods.h"
#include "search/skill.h"
#include "support/check.h"

static const Rules GOMOKU = {15, 15, 5};

static Random dice = {1};

static int move_of(Level level, const Board *board) {
    return level_move(test_engine(NO_TIME_LIMIT), board, level, &dice);
}

static int percent_against(const char *name, Level level, Rules rules, int games) {
    const Scripted *opponent = scripted_named(name);
    int half_points = 0;
    for (int game = 0; game < games; game++) {
        Board board;
        board_init(&board, &rules, (Mark)(game % 2));
        while (!board.over)
            board = after_move(board, board.turn == MARK_X ? move_of(level, &board)
                                                           : opponent->move(&board, &dice));
        half_points += board.winner == MARK_X ? 2 : board.winner == NO_MARK;
    }
    return 50 * half_points / games;
}

TEST(no_column_of_the_table_turns_back) {
    for (int strength = 2; strength <= SKILLS; strength++) {
        const Skill *below = skill_of(strength - 1), *skill = skill_of(strength);
        assert_true(skill->lapse <= below->lapse && skill->blur <= below->blur);
        assert_true(skill->foresight >= below->foresight && skill->shortlist >= below->shortlist &&
                    skill->work >= below->work);
        assert_memory_not_equal(skill, below, sizeof *skill);
    }
}

TEST(strength_rises_on_small_boards) {
    const Rules boards[] = {STANDARD_RULES, {5, 5, 4}, {3, 3, 3, true}, VANISHING_RULES};
    const Level levels[] = {1, 3, 5, 17};
    for (int i = 0; i < COUNT_OF(boards); i++)
        for (int step = 0, below = 0; step < COUNT_OF(levels); step++) {
            int percent = percent_against("casual", levels[step], boards[i], 300);
            assert_in_range(percent, below + 1, 100);
            below = percent;
        }
}

TEST(a_child_can_beat_the_weakest_and_a_casual_player_meets_a_match) {
    const Rules boards[] = {GOMOKU, ULTIMATE_RULES};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        assert_in_range(percent_against("child", LEVEL_WEAKEST, boards[i], 40), 5, 65);
        assert_in_range(percent_against("casual", 5, boards[i], 40), 15, 75);
        assert_in_range(percent_against("casual", LEVEL_HARD, boards[i], 30), 85, 100);
    }
}

static int percent_played(Level level, Board board, const char *squares) {
    enum { TRIES = 200 };
    int count = 0;
    for (int i = 0; i < TRIES; i++)
        count += strstr(squares, square_name(&board.rules, move_of(level, &board)).text) != NULL;
    return 100 * count / TRIES;
}

TEST(a_diagonal_a_gap_and_distance_each_hide_a_threat) {
    int plain = percent_played(LEVEL_EASY, played(GOMOKU, "d8 c8 e8 o1 f8 o15 g8"), "h8");
    assert_in_range(plain, 84, 96);
    static const char *const hidden[] = {"d4 c3 e5 o1 f6 o15 g7", "e8 d8 f8 o1 g8 o15 i8",
                                         "d8 c8 e8 o1 f8 o15 g8 a15 m3"};
    for (int i = 0; i < COUNT_OF(hidden); i++)
        assert_in_range(percent_played(LEVEL_EASY, played(GOMOKU, hidden[i]), "h8"), 35,
                        plain - 10);
}

static bool sends_to_a_win(const Board *board, int square) {
    Board after = board_after(board, square);
    return board_completing_move(&after, after.turn) != NO_SQUARE;
}

TEST(a_weak_player_overlooks_where_it_sends) {
    int weak_errors = 0, better_errors = 0;
    for (int game = 0; game < 100; game++)
        for (Board board = played(ULTIMATE_RULES, ""); !board.over;
             board = after_move(board, move_of(LEVEL_RANDOM, &board))) {
            if (board.open > 40 || sends_to_a_win(&board, most_promising(&board)))
                continue;
            weak_errors += sends_to_a_win(&board, move_of(LEVEL_WEAKEST, &board));
            better_errors += sends_to_a_win(&board, move_of(5, &board));
        }
    assert_in_range(better_errors, 1, weak_errors / 2);
}

TEST(a_weak_player_mostly_takes_a_small_board_that_is_in_front_of_it) {
    assert_in_range(percent_played(2, played(ULTIMATE_RULES, "e5 d6 b8 f6 h8"), "e6"), 55, 85);
}

TEST(even_the_weakest_plays_near_the_marks) {
    for (int game = 0; game < 10; game++)
        for (Board board = played(GOMOKU, "h8"); !board.over;) {
            int move = move_of(LEVEL_WEAKEST, &board), nearest = MAX_SIDE;
            for (int square = 0; square < MAX_SQUARES; square++)
                if (board.marks[square] != NO_MARK)
                    nearest = lesser(nearest, greater(abs(square % 15 - move % 15),
                                                      abs(square / 15 - move / 15)));
            assert_in_range(nearest, 1, 3);
            board = after_move(board, move);
        }
}

// One engine is small, new, full of rubbish and without a clock. The other has just searched as
// Master, and its time is up.
TEST(a_seed_gives_the_same_move_whatever_the_engine_and_the_time) {
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    const Rules boards[] = {GOMOKU, ULTIMATE_RULES, {5, 5, 4}, {4, 4, 4, true}, VANISHING_RULES};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Board board = played(boards[i], "");
        for (Level level = 6; level < LEVEL_MASTER - 1 && !board.over; level++) {
            Engine small;
            memset(memory, level, sizeof memory);
            engine_init(&small, memory, sizeof memory);
            int move = level_move(&small, &board, level, &(Random){(uint64_t)level});
            level_move(test_engine(10), &board, LEVEL_MASTER, &dice);
            assert_int_equal(level_move(test_engine(0), &board, level, &(Random){(uint64_t)level}),
                             move);
            board = after_move(board, move);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_column_of_the_table_turns_back),
        cmocka_unit_test(strength_rises_on_small_boards),
        cmocka_unit_test(a_child_can_beat_the_weakest_and_a_casual_player_meets_a_match),
        cmocka_unit_test(a_diagonal_a_gap_and_distance_each_hide_a_threat),
        cmocka_unit_test(a_weak_player_overlooks_where_it_sends),
        cmocka_unit_test(a_weak_player_mostly_takes_a_small_board_that_is_in_front_of_it),
        cmocka_unit_test(even_the_weakest_plays_near_the_marks),
        cmocka_unit_test(a_seed_gives_the_same_move_whatever_the_engine_and_the_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
